# Stage 3 on a GPU, English to SQL, with every weight trained.
out: runs/gpu/finetune-sql
model:
  encoding: sql
  start_from: runs/gpu/finetune-table/model
  adapter_rank: null
  learning_rate: 1.0e-4
  dropout: 0.1
data:
  batch_size: 32
  validation_size: 500
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, max_columns: 80, reworded: 0.8, unanswerable: 0.04, weight: 3}
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/gpu/data/english, unanswerable: 0.06}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true, whole_database: true}
trainer:
  max_steps: 3000
  devices: 1
  accumulate_grad_batches: 8  # Divide by the number of GPUs, to keep batches of 256.
  val_check_interval: 4000
