# Stage 3, first half: English to table, with SQL to table replayed.
out: runs/laptop/finetune-table
model:
  encoding: cells
  start_from: runs/laptop/stage2/model
  adapter_rank: 32
  learning_rate: 2.5e-4
  warmup: 0.1
  cooldown: 0.8
data:
  batch_size: 24
  max_source_length: 300
  max_target_length: 80
  seed: 3
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, max_rows: 16, weight: 5}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, ask_in: sql, max_rows: 24, weight: 3}
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/multi, weight: 2}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, ask_in: sql, held_out: true}
trainer:
  max_steps: 150
