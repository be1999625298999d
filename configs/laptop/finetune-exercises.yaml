# Stage 3: English to SQL on many more databases, with the earlier questions replayed.
out: runs/laptop/finetune-exercises
model:
  encoding: sql
  start_from: runs/laptop/finetune-sql/model
  adapter_rank: 32
  learning_rate: 4.0e-4
  cooldown: 0.8
  weight_decay: 0.05
  dropout: 0.1
data:
  batch_size: 24
  validation_size: 500
  max_source_length: 200
  seed: 1
  train:
    - class_path: curriculum.lessons.Exercises
      init_args: {path: exercises, max_columns: 40, reworded: 0.4, unanswerable: 0.02, weight: 61}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, max_columns: 40, reworded: 0.6, unanswerable: 0.03, weight: 26}
    - class_path: curriculum.lessons.Questions
      init_args:
        path: data/spider
        split: data/spider_extra/spider_syn_train.json
        max_columns: 40
        reworded: 0.6
        weight: 5
        optional: true
    - class_path: curriculum.lessons.Questions
      init_args:
        path: data/spider
        split: data/spider_extra/cosql_train.json
        max_columns: 40
        reworded: 0.6
        weight: 2
        optional: true
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/english, unanswerable: 0.06, weight: 6}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true, whole_database: true}
trainer:
  max_steps: 8650
