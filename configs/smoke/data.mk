# Options of multitab-synth for each kind of example, and the BART to make first.
SYNTH_single := --count 1500 --validation 48 --max-rows 5
SYNTH_multi := --count 500 --validation 24 --max-rows 5
SYNTH_english := --count 1000 --validation 24 --max-rows 5
BASE := runs/smoke/bart
