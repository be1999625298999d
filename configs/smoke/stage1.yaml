# Stage 1 on a tiny, untrained BART: it shows in seconds that the curriculum runs and learns.
out: runs/smoke/stage1
model:
  encoding: cells
  base: runs/smoke/bart
  adapter_rank: null
  learning_rate: 2.0e-3
data:
  batch_size: 16
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/single}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/single, split: validation}
trainer:
  max_steps: 300
