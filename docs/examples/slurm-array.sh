#!/usr/bin/env bash
# One shard of a replay, as a task of a Slurm job array. From a folder that all nodes share:
#
#   sbatch --wait --array=1-8 --export=ALL,SHARDS=8 slurm-array.sh suite.jsonl --jar app.jar
#   luthier merge shard-*.jsonl --junit junit.xml
#
# A task that was killed goes on where it stopped when it is submitted again, as with --array=3.
#SBATCH --job-name=luthier
#SBATCH --output=shard-%a.log
#SBATCH --requeue

# A test that did not pass is for `merge` to report, and is no failure of the task.
"${LUTHIER:-luthier}" replay --shard "$SLURM_ARRAY_TASK_ID/$SHARDS" \
  --results "shard-$SLURM_ARRAY_TASK_ID.jsonl" --resume "$@" || (($? == 1))
