# Stage 3 on a GPU, SQL to English, with every weight trained.
out: runs/gpu/finetune-question
model:
  encoding: question
  start_from: runs/gpu/finetune-table/model
  borrow: false
  adapter_rank: null
  learning_rate: 5.0e-5
  dropout: 0.1
data:
  batch_size: 32
  validation_size: 500
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, whole_database: true, reworded: 0.3, weight: 6}
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/gpu/data/english}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true}
trainer:
  max_steps: 1500
  devices: 1
