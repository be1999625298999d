# Stage 1: single-table SQL to table.
out: runs/laptop/stage1
model:
  encoding: cells
  base: facebook/bart-base
  adapter_rank: 32
  learning_rate: 4.0e-4
  warmup: 0.07
  cooldown: 0.4
data:
  batch_size: 24
  max_source_length: 300
  max_target_length: 80
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/single}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/laptop/data/single, split: validation}
trainer:
  max_steps: 800
