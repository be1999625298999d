# Stage 3 at the paper's scale, English to table: about 60 passes over Spider's questions.
out: runs/gpu/finetune-table
model:
  encoding: paper
  start_from: runs/gpu/stage2/model
  adapter_rank: null
  learning_rate: 1.0e-4
  dropout: 0.1
data:
  batch_size: 32
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/spider, held_out: true}
trainer:
  max_steps: 1550
  devices: 1
  accumulate_grad_batches: 8  # Divide by the number of GPUs, to keep batches of 256.
  val_check_interval: 4000
