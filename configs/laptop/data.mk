# Options of multitab-synth for each kind of example. Public tables are used where they are present.
SPIDER := $(addprefix --spider ,$(wildcard data/spider))
SYNTH_single := --count 40000 $(SPIDER) $(addprefix --wikitables ,$(wildcard data/wikitables))
SYNTH_multi := --count 20000 $(SPIDER)
SYNTH_english := --count 20000 --max-empty 0.1
QUESTIONS := data/spider
