# Stage 2 on the tiny BART.
out: runs/smoke/stage2
model:
  encoding: cells
  start_from: runs/smoke/stage1/model
  adapter_rank: null
  learning_rate: 2.0e-3
data:
  batch_size: 16
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/multi}
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/single}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/multi, split: validation}
trainer:
  max_steps: 60
