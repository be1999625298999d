# make finetune ON=jsonl: lines of {"question": ..., "sql": ..., "tables": path or paths}.
out: runs/jsonl
model:
  encoding: sql
  start_from: shipped
  learning_rate: 4.0e-4
  dropout: 0.1
data:
  batch_size: 12
  train:
    - class_path: curriculum.lessons.Questions
      init_args: {path: data/questions.jsonl, whole_database: true}
trainer:
  max_steps: 300
