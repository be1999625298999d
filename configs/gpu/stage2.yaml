# Stage 2 at the paper's scale: about 60 passes over 132,645 multi-table examples.
out: runs/gpu/stage2
model:
  encoding: paper
  start_from: runs/gpu/stage1/model
  adapter_rank: null
  learning_rate: 1.0e-4
  dropout: 0.1
data:
  batch_size: 32
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/gpu/data/multi, weight: 19}
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, ask_in: sql, max_rows: 20, optional: true}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/gpu/data/multi, split: validation}
trainer:
  max_steps: 32700
  devices: 1
  accumulate_grad_batches: 8  # Divide by the number of GPUs, to keep batches of 256.
  val_check_interval: 4000
