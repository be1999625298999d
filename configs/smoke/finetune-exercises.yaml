# Stage 3 on the tiny BART: English to SQL on the exercises, with templated questions replayed.
out: runs/smoke/finetune-exercises
model:
  encoding: sql
  start_from: runs/smoke/finetune-sql/model
  adapter_rank: null
  learning_rate: 5.0e-4
data:
  batch_size: 16
  train:
    - class_path: curriculum.lessons.Exercises
      init_args: {path: exercises}
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/smoke/data/english, weight: 3}
trainer:
  max_steps: 16
