# Stage 3 on the tiny BART: the single operators that a chain is made of.
out: runs/smoke/finetune
model:
  encoding: cells
  start_from: runs/smoke/finetune-exercises/model
  adapter_rank: null
  learning_rate: 2.0e-3
data:
  batch_size: 16
  validation_size: 100
  train:
    - class_path: curriculum.lessons.Steps
      init_args: {path: runs/smoke/data/single, max_rows: 5}
  validation:
    - class_path: curriculum.lessons.Steps
      init_args: {path: runs/smoke/data/single, split: validation, max_rows: 5}
trainer:
  max_steps: 100
