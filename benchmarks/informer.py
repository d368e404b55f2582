"""How often the rule-based informer discloses the fact that a paraphrased question asks for.

The questions are model-written, for the facts of bundled scenarios, and the rules were not tuned on them.
"""

from pathlib import Path

import yaml

from core.cases.manifest import load_manifest
from core.chat.informer import Informer
from core.places import BUNDLED


def main() -> None:
    found = exact = asked = quiet = unrelated = 0
    for name, questions in yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text()).items():
        facts = load_manifest(BUNDLED / "case_set" / name / "manifest.yaml").facts
        for question, words in questions.items():
            informer = Informer(facts, "c1", None, lambda usage: None)
            informer.ask(question)
            disclosed = informer.questions[0].disclosed
            if words is None:
                unrelated, quiet = unrelated + 1, quiet + (not disclosed)
                continue
            (wanted,) = (fact for fact in facts if words in fact)
            asked, found, exact = asked + 1, found + (wanted in disclosed), exact + (disclosed == (wanted,))
    print(f"the fact asked for is disclosed for {found} of {asked} questions, and no other with it for {exact}")
    print(f"nothing is disclosed for {quiet} of {unrelated} questions that no fact answers")


if __name__ == "__main__":
    main()
