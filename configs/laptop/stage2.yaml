# Stage 2: multi-table SQL to table, with stage 1 replayed.
out: runs/laptop/stage2
model:
  encoding: cells
  start_from: runs/laptop/stage1/model
  adapter_rank: 32
  learning_rate: 3.5e-4
  warmup: 0.06
  cooldown: 0.5
data:
  batch_size: 24
  max_source_length: 300
  max_target_length: 80
  seed: 2
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/multi, weight: 5}
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/single, weight: 2}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, ask_in: sql, max_rows: 24, weight: 3, optional: true}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/multi, split: validation}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, ask_in: sql, held_out: true, optional: true}
trainer:
  max_steps: 600
