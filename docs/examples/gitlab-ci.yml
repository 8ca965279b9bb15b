# Four shards and their merge. It expects the app and Luthier's package in the checkout.
default:
  image: debian:stable
  before_script:
    - apt-get update && apt-get install -y ./tools/luthier_*.deb

replay:
  parallel: 4
  script:
    - luthier replay tests --no-sandbox --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL"
      --results "shard-$CI_NODE_INDEX.jsonl" || [ $? -eq 1 ]
  artifacts:
    paths: [shard-*.jsonl]

merge:
  needs: [replay]
  script:
    - luthier merge shard-*.jsonl --junit junit.xml --report report.html
  artifacts:
    when: always
    paths: [report.html]
    reports:
      junit: junit.xml
