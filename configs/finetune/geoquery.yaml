# make finetune ON=geoquery: the shipped model, further trained on GeoQuery's train split.
out: runs/geoquery
model:
  encoding: sql
  start_from: shipped
  learning_rate: 4.0e-4
  dropout: 0.1
data:
  batch_size: 12
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/geoquery, whole_database: true}
  validation:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/geoquery, split: dev, whole_database: true}
trainer:
  max_steps: 300
