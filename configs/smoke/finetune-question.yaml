# Stage 3 on the tiny BART: SQL to English.
out: runs/smoke/finetune-question
model:
  encoding: question
  start_from: runs/smoke/finetune-table/model
  adapter_rank: null
  learning_rate: 4.0e-3
data:
  batch_size: 4
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/english}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/english, split: validation}
trainer:
  max_steps: 40
