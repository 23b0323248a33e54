title: "spacy-distsup"
description: >-
  Learn a relation extractor from a wiki and an incomplete knowledge base. By default it runs
  offline, on a small model-written sample. See docs/training.md.

# Pass the project directory before an override: spacy project run all . --vars.lang ko
vars:
  lang: "en"
  corpus: "assets/sample-${vars.lang}.xml"
  # A KB file. By default, the corpus's own infoboxes.
  kb: "${vars.corpus}"
  encoding: "utf-8"  # of text and table files
  config: "default"  # a file in configs/
  workers: 1
  # For train-transformer, which needs the extra "transformer". "" switches a model off.
  encoder: "sentence-transformers/all-MiniLM-L6-v2"
  verifier: ""  # such as cross-encoder/nli-deberta-v3-small
  templates: ""
  device: "auto"
  package_name: "distsup"
  package_version: "0.1.0"
  wikipedia_mirror: "https://dumps.wikimedia.org"
  dbpedia_mirror: "https://downloads.dbpedia.org/repo/dbpedia"
  dbpedia_release: "2022.12.01"
  # For the compare-* commands, which write to output/compare/.
  prepared: "corpus"  # any directory from `distsup prepare`
  test: "${vars.prepared}"  # its held-out pages, or a source with gold facts
  sentences: "${vars.prepared}"  # its labeled sentences, or a tab-separated file of sentences
  max_sentences: 10000
  thetas: "0.25,0.7"  # MIML-Semi's sample_theta. A value below the labels per bag has no effect
  seeds: 3  # for compare-incomplete-kb
  okbqa: "assets/downloads/okbqa7"  # the directory with task3_ZA and prev_paragraph.zip

directories: ["packages"]

# spacy project assets . --extra --vars.lang el
assets:
  - dest: "assets/downloads/wikipedia-${vars.lang}.xml.bz2"
    url: "${vars.wikipedia_mirror}/${vars.lang}wiki/latest/${vars.lang}wiki-latest-pages-articles.xml.bz2"
    description: "The articles of the language's Wikipedia (CC BY-SA)"
    extra: true
  - dest: "assets/downloads/dbpedia-${vars.lang}.ttl.bz2"
    url: "${vars.dbpedia_mirror}/mappings/mappingbased-objects/${vars.dbpedia_release}/mappingbased-objects_lang=${vars.lang}.ttl.bz2"
    description: "DBpedia's facts between the entities of that Wikipedia (CC BY-SA)"
    extra: true

workflows:
  all:
    - prepare
    - train
    - evaluate
    - extract
  accurate:
    - prepare
    - train-transformer
    - evaluate
    - extract
  compare:
    - prepare
    - compare-learners
    - compare-subjects
    - compare-vectors
    - compare-speed

commands:
  - name: "prepare"
    help: "Build the KB, link the text, and hold out a fifth of the entities"
    script:
      - >-
        python -m spacy_distsup prepare '${vars.corpus}' --kb '${vars.kb}' --lang ${vars.lang}
        --encoding ${vars.encoding} --config configs/${vars.config}.cfg
        --workers ${vars.workers} -o corpus
    deps:
      # Keep this order: spaCy's interpolation joins two bare variables in a row into one item.
      - "${vars.corpus}"
      - "configs/${vars.config}.cfg"
      - "${vars.kb}"
    outputs:
      - "corpus"

  - name: "train"
    help: "Train the four components with spacy train"
    script:
      # This is vars.config, with the language as spaCy names it: "xx" if it has no class for it.
      - "python -m spacy train corpus/config.cfg --paths.corpus corpus -o training"
    deps:
      - "corpus"
    outputs:
      - "training/model-best"

  - name: "train-transformer"
    help: "Like train, with a fine-tuned encoder or a verifier. It resumes from checkpoints/"
    script:
      - >-
        python -m spacy train corpus/config.cfg --paths.corpus corpus -o training
        --paths.encoder '${vars.encoder}' --paths.verifier '${vars.verifier}'
        --paths.templates '${vars.templates}' --paths.checkpoints checkpoints
        --components.distsup_relations.device ${vars.device}
    deps:
      - "corpus"
    outputs:
      - "training/model-best"

  - name: "evaluate"
    help: "Score the model on the held-out facts"
    script:
      - "python -m spacy_distsup evaluate training/model-best corpus --workers ${vars.workers} -o metrics"
    deps:
      - "training/model-best"
      - "corpus"
    outputs:
      - "metrics"

  - name: "extract"
    help: "Extract the facts that are stated in the text and missing from the KB"
    script:
      # The held-out facts are not in the model's KB, but they are not new.
      - >-
        python -m spacy_distsup extract training/model-best '${vars.corpus}' --new
        --encoding ${vars.encoding} --kb corpus/test_kb --workers ${vars.workers} -o output/new-facts.csv
    deps:
      - "training/model-best"
      - "${vars.corpus}"
      - "corpus/test_kb"
    outputs:
      - "output/new-facts.csv"

  - name: "package"
    help: "Build an installable Python package from the model"
    script:
      - >-
        python -m spacy package training/model-best packages --name ${vars.package_name}
        --version ${vars.package_version} --force
    deps:
      - "training/model-best"
    outputs:
      - "packages"

  - name: "compare-learners"
    help: "Compare MIML-Semi, MIML-RE, MultiR, Mintz++ and the default (Min et al., Figure 2)"
    script:
      - >-
        python -m benchmarks.papers learners '${vars.prepared}' --test '${vars.test}'
        --thetas '${vars.thetas}' -o output/compare/learners
    deps:
      - "${vars.prepared}"
    outputs:
      - "output/compare/learners.md"
      - "output/compare/learners.json"
      - "output/compare/learners.svg"
    no_skip: true

  - name: "compare-incomplete-kb"
    help: "Compare Min et al.'s learners after hiding most facts of a fully labeled corpus"
    script:
      - >-
        python -m benchmarks.papers incomplete-kb '${vars.prepared}' --seeds ${vars.seeds}
        -o output/compare/incomplete-kb
    deps:
      - "${vars.prepared}"
    outputs:
      - "output/compare/incomplete-kb.md"
      - "output/compare/incomplete-kb.json"
    no_skip: true

  - name: "compare-subjects"
    help: "Compare six salience strategies for zero subjects (Kim and Choi, Tables 1 to 3)"
    script:
      - "python -m benchmarks.papers subjects '${vars.prepared}' --test '${vars.test}' -o output/compare/subjects"
    deps:
      - "${vars.prepared}"
    outputs:
      - "output/compare/subjects.md"
      - "output/compare/subjects.json"
    no_skip: true

  - name: "compare-vectors"
    help: "Compare sentence vectors, a CNN, an LSTM and the default (Kim and Choi, Table 4)"
    script:
      - >-
        python -m benchmarks.papers vectors '${vars.sentences}' --lang ${vars.lang}
        --max-sentences ${vars.max_sentences} -o output/compare/vectors
    deps:
      - "${vars.sentences}"
    outputs:
      - "output/compare/vectors.md"
      - "output/compare/vectors.json"
    no_skip: true

  - name: "compare-speed"
    help: "Time the default's subsequence vectors against gensim's infer_vector"
    script:
      - "python -m benchmarks.papers speed '${vars.prepared}' -o output/compare/speed"
    deps:
      - "${vars.prepared}"
    outputs:
      - "output/compare/speed.md"
      - "output/compare/speed.json"
    no_skip: true

  - name: "compare-antecedents"
    help: "Score the salience strategies on OKBQA-7's antecedents, with Korean facts as vars.kb"
    script:
      - >-
        python -m benchmarks.papers antecedents '${vars.okbqa}' --kb '${vars.kb}'
        -o output/compare/antecedents
    deps:
      - "${vars.okbqa}"
    outputs:
      - "output/compare/antecedents.md"
      - "output/compare/antecedents.json"
    no_skip: true
