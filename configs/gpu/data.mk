# Options of multitab-synth for each kind of example. Public tables are used where they are present.
SPIDER := $(addprefix --spider ,$(wildcard data/spider))
SYNTH_single := --count 1000000 $(SPIDER) $(addprefix --wikitables ,$(wildcard data/wikitables))
SYNTH_multi := --count 132645 $(SPIDER)
SYNTH_english := --count 100000 --max-empty 0.1
QUESTIONS := data/spider
