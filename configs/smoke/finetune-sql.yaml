# Stage 3 on the tiny BART: English to SQL.
out: runs/smoke/finetune-sql
model:
  encoding: sql
  start_from: runs/smoke/finetune-table/model
  adapter_rank: null
  learning_rate: 2.0e-3
data:
  batch_size: 16
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/english}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/english, split: validation}
trainer:
  max_steps: 200
