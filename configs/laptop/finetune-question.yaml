# Stage 3: SQL to English. It chooses among the queries that the `sql` part proposes.
out: runs/laptop/finetune-question
model:
  encoding: question
  start_from: runs/laptop/finetune-table/model
  borrow: false
  adapter_rank: 16
  learning_rate: 1.0e-3
  dropout: 0.1
data:
  batch_size: 24
  validation_size: 500
  max_source_length: 160
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, whole_database: true, reworded: 0.3, weight: 70}
    - class_path: curriculum.lessons.Questions
      init_args:
        path: data/spider
        split: data/spider_extra/spider_syn_train.json
        whole_database: true
        weight: 10
        optional: true
    - class_path: curriculum.lessons.Questions
      init_args:
        path: data/spider
        split: data/spider_extra/cosql_train.json
        whole_database: true
        weight: 7
        optional: true
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/english, weight: 13}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true}
trainer:
  max_steps: 1200
