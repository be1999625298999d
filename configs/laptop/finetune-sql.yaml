# Stage 3, second half: English to SQL. Its export holds both parts, and is the finished model.
out: runs/laptop/finetune
model:
  encoding: sql
  start_from: runs/laptop/finetune-table/model
  borrow: false
  adapter_rank: 32
  learning_rate: 6.0e-4
  dropout: 0.1
data:
  batch_size: 16
  validation_size: 500
  max_source_length: 320
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, max_columns: 60, unanswerable: 0.04, weight: 52}
    - class_path: curriculum.lessons.Questions
      init_args:
        path: data/spider
        split: data/spider_extra/spider_syn_train.json
        max_columns: 60
        weight: 20
        optional: true
    - class_path: curriculum.lessons.Questions
      init_args:
        path: data/spider
        split: data/spider_extra/cosql_train.json
        max_columns: 60
        weight: 7
        optional: true
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/english, unanswerable: 0.06, weight: 20}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true, whole_database: true}
trainer:
  max_steps: 3400
