# Stage 3: English to SQL, starting from a copy of the `table` adapter.
out: runs/laptop/finetune-sql
model:
  encoding: sql
  start_from: runs/laptop/finetune-table/model
  adapter_rank: 32
  learning_rate: 6.0e-4
  cooldown: 0.8
  weight_decay: 0.05
  dropout: 0.1
data:
  batch_size: 24
  validation_size: 500
  max_source_length: 260
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, max_columns: 45, reworded: 0.8, unanswerable: 0.03, weight: 62}
    - class_path: curriculum.lessons.Questions
      init_args:
        path: data/spider
        split: data/spider_extra/spider_syn_train.json
        max_columns: 45
        reworded: 0.7
        weight: 16
        optional: true
    - class_path: curriculum.lessons.Questions
      init_args:
        path: data/spider
        split: data/spider_extra/cosql_train.json
        max_columns: 45
        reworded: 0.7
        weight: 7
        optional: true
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/english, unanswerable: 0.06, weight: 15}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true, whole_database: true}
trainer:
  max_steps: 3200
