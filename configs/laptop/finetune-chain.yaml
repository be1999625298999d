# Stage 3: the single operators that a chain is made of, with whole queries replayed.
out: runs/laptop/finetune
model:
  encoding: cells
  start_from: runs/laptop/finetune-exercises/model
  adapter_rank: 32
  learning_rate: 3.0e-4
  warmup: 0.05
  cooldown: 0.7
data:
  batch_size: 16
  validation_size: 500
  max_source_length: 200
  max_target_length: 100
  seed: 4
  train:
    - class_path: curriculum.lessons.Steps
      init_args:
        path: runs/laptop/data/single
        operators: {filter: 22, member: 11, distinct: 6, sort: 10, join: 14, count: 15, add: 22}
        weight: 94
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, max_rows: 12, weight: 4}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, ask_in: sql, max_rows: 16, weight: 2}
  validation:
    - class_path: curriculum.lessons.Steps
      init_args: {path: runs/laptop/data/single, split: validation}
trainer:
  max_steps: 2400
  val_check_interval: 400
