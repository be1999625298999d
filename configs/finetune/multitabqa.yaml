# make finetune ON=multitabqa: English to table, from a set in the paper's layout.
# The path is a hub name, or a folder that `datasets` saved.
out: runs/multitabqa
model:
  encoding: cells
  start_from: shipped
  learning_rate: 2.5e-4
data:
  batch_size: 8
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: vaishali/geoQuery-tableQA}
trainer:
  max_steps: 300
