# Stage 3 on the tiny BART: English to table.
out: runs/smoke/finetune-table
model:
  encoding: cells
  start_from: runs/smoke/stage2/model
  adapter_rank: null
  learning_rate: 2.0e-3
data:
  batch_size: 16
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/english}
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/single}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/english, split: validation}
trainer:
  max_steps: 60
