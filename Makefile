# SCALE chooses the configs: laptop, gpu or smoke. ARGS goes to the command that a target names.
SCALE ?= laptop
PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
RUN := runs/$(SCALE)
CONFIGS := configs/$(SCALE)

include $(CONFIGS)/data.mk

.PHONY: install demo test pretrain-stage1 pretrain-stage2 finetune curriculum evaluate bench
.NOTPARALLEL:

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

demo: $(INSTALLED)
	$(BIN)/python examples/demo.py

test: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

# A stage's `model` folder appears only when the stage has finished; until then, make resumes it.
pretrain-stage1: $(RUN)/stage1/model
pretrain-stage2: $(RUN)/stage2/model
curriculum: $(RUN)/finetune/model

ifdef ON
finetune: $(INSTALLED)
	$(BIN)/multitab-train fit --config configs/finetune/$(ON).yaml $(ARGS)
else
finetune: $(RUN)/finetune/model
endif

$(RUN)/data/%: | $(INSTALLED)
	$(BIN)/multitab-synth --out $@ --kind $* $(SYNTH_$*)

$(RUN)/stage1/model: $(RUN)/data/single | $(BASE)
	$(BIN)/multitab-train fit --config $(CONFIGS)/stage1.yaml $(ARGS)

$(RUN)/stage2/model: $(RUN)/stage1/model $(RUN)/data/multi
	$(BIN)/multitab-train fit --config $(CONFIGS)/stage2.yaml $(ARGS)

$(RUN)/finetune-table/model: $(RUN)/stage2/model $(RUN)/data/english
	$(BIN)/multitab-train fit --config $(CONFIGS)/finetune-table.yaml $(ARGS)

$(RUN)/finetune-sql/model: $(QUESTIONS) $(RUN)/finetune-table/model
	$(BIN)/multitab-train fit --config $(CONFIGS)/finetune-sql.yaml $(ARGS)

$(RUN)/finetune-exercises/model: $(RUN)/finetune-sql/model
	$(BIN)/multitab-train fit --config $(CONFIGS)/finetune-exercises.yaml $(ARGS)

# The last stage's export holds every part. The paper's encoding has no steps to teach.
$(RUN)/finetune/model: $(RUN)/finetune-exercises/model
ifneq ($(wildcard $(CONFIGS)/finetune-chain.yaml),)
	$(BIN)/multitab-train fit --config $(CONFIGS)/finetune-chain.yaml $(ARGS)
else
	mkdir -p $(@D) && cp -r $< $@
endif

runs/smoke/bart: | $(INSTALLED)
	$(BIN)/python -m curriculum.tiny_bart $@

data/%:
	@echo "$@ is missing. docs/training.md says where to get it." >&2; exit 1

evaluate: data/spider $(INSTALLED)
	$(BIN)/multitab evaluate $< --mode execute --tables gold $(ARGS)
	$(BIN)/multitab evaluate $< --mode execute --tables all $(ARGS)
	$(BIN)/multitab evaluate $< --mode generate --tables gold --query sql $(ARGS)
	$(BIN)/multitab evaluate $< --mode generate --tables gold $(ARGS)

bench: $(INSTALLED)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[bench]'
	$(BIN)/python benchmarks/speed.py $(ARGS)
