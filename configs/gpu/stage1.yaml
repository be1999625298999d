# Stage 1 at the paper's scale: its text format, every weight trained, batches of 256.
out: runs/gpu/stage1
model:
  encoding: paper
  base: facebook/bart-base
  adapter_rank: null
  learning_rate: 1.0e-4
  dropout: 0.1
data:
  batch_size: 32
  train:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/gpu/data/single}
  validation:
    - class_path: curriculum.lessons.Synthetic
      init_args: {path: runs/gpu/data/single, split: validation}
trainer:
  max_steps: 31000
  devices: 1
  accumulate_grad_batches: 8  # Divide by the number of GPUs, to keep batches of 256.
  val_check_interval: 4000
