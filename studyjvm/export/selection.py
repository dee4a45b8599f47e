"""From a selection to the groups of questions that an export holds."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, cycle, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from studyjvm.errors import UserError
from studyjvm.exercises.catalogue import Exercise
from studyjvm.export.quiz import MAX_QUESTIONS, Changes, Draft, Drafts, Group
from studyjvm.export.variants import Order, Supply
from studyjvm.files.places import CONTENT
from studyjvm.questions.model import Evidence, Kind, Question
from studyjvm.study.course import Card, Course, Selection

# Passes the items of a long job through, so that a screen can show how far it has come.
ProgressTracker = Callable[[Sequence[Any]], Iterable[Any]]


class Limits(NamedTuple):
    """What a teacher leaves out. `used` holds the ids of an earlier export's questions and variants."""

    own_only: bool = False
    excluded: Sequence[str] = ()
    used: frozenset[str] = frozenset()
    auto_marked: bool = False


class QuizRequest(NamedTuple):
    """`places` is how many questions a student gets; an exercise counts once, whatever its variants."""

    selection: Selection
    variants: int
    places: int | None = None
    seed: int = 0
    limits: Limits = Limits()
    limit: int = MAX_QUESTIONS
    questions: Sequence[str] = ()
    pool: int | None = None


def cards_of(course: Course, typed: Iterable[str]) -> list[Card]:
    """The cards with these ids. One name may hold several, with commas between."""
    names = [name.strip() for names in typed for name in re.split("[,，]", names) if name.strip()]
    for name in names:
        if ":" in name:
            raise UserError("export.one-variant", name=name)
    return list(dict.fromkeys(course.cards_named(names)))


def selected_cards(
    course: Course,
    selection: Selection,
    questions: Sequence[str],
    limits: Limits,
    is_usable: Callable[[Exercise], bool],
    *,
    with_incidents: bool = False,
) -> list[Card]:
    """`questions` add to the selection's topics, concepts and exercises.

    Incidents are left out of whatever draws or reorders questions, as each step gives the one before away.
    """
    built_in = CONTENT.resolve()
    named, excluded = set(cards_of(course, questions)), set(cards_of(course, limits.excluded))
    exercises = set(cards_of(course, selection.exercises))
    used = {name.partition(":")[0] for name in limits.used}
    concepts = course.concepts_of(selection._replace(topics=()))
    topics = course.topics_named(selection.topics)
    has_subject = selection.topics or selection.concepts or selection.exercises
    chosen = named | set(course.select(selection) if has_subject or not named else ())

    def is_wanted(card: Card) -> bool:
        if card not in chosen or card in excluded:
            return False
        if card.steps and not with_incidents:
            if card in named:
                raise UserError("incident.not-drawn", name=card.name)
            return False
        if card.exercise:
            # An exercise touches on several topics, but belongs to the one that teaches it.
            belongs = (
                not topics
                or course.bank.concepts[card.concept].topic in topics
                or not concepts.isdisjoint(card.exercise.concepts)
            )
            is_asked_for = card in named or card in exercises or (belongs and card.name not in used)
            return is_asked_for and not limits.own_only and is_usable(card.exercise)
        listed = course.bank.questions[card.question_id]
        return not (
            card.question_id in used
            or (limits.auto_marked and listed.kind == Kind.FLASHCARD)
            or (limits.own_only and Path(listed.path).is_relative_to(built_in))
        )

    return list(filter(is_wanted, course.cards.values()))


def _spread(course: Course, cards: list[Card], random: Random, after: Sequence[Card] = ()) -> list[Card]:
    """Orders the cards so that every beginning, with those of `after`, covers topics and concepts evenly."""

    def in_rounds(cards: list[Card], name_of: Callable[[Card], str]) -> list[Card]:
        taken, rounds = Counter(map(name_of, after)), {}
        for card in cards:
            rounds[card] = taken[name_of(card)]
            taken[name_of(card)] += 1
        return sorted(cards, key=rounds.__getitem__)

    by_concept = in_rounds(random.sample(cards, len(cards)), lambda card: card.concept)
    return in_rounds(by_concept, lambda card: course.bank.concepts[card.concept].topic)


def pick(course: Course, cards: list[Card], count: int, random: Random) -> list[Card]:
    """`count` cards in teaching order, half of them exercises if there are enough.

    Flashcards need marking by hand, so they are taken last. If the cards run out, exercises repeat; if there
    are none, the result is short.
    """
    generated = _spread(course, [card for card in cards if card.exercise], random)
    first, spare = generated[: (count + 1) // 2], generated[(count + 1) // 2 :]
    kinds = {card: course.bank.questions[card.question_id].kind for card in cards if not card.exercise}
    marked = _spread(course, [card for card in kinds if kinds[card] != Kind.FLASHCARD], random, first)
    flashcards = _spread(course, [card for card in kinds if kinds[card] == Kind.FLASHCARD], random)
    picked = islice(chain(first, marked, spare, flashcards, cycle(generated)), count)
    return sorted(picked, key={card: place for place, card in enumerate(cards)}.__getitem__)


def gather(
    course: Course,
    request: QuizRequest,
    changes: Changes,
    progress: ProgressTracker = iter,
    drafts: Drafts | None = None,
) -> list[Group]:
    """Adds to `changes` and `drafts` as it goes."""
    supply = Supply(
        course.messages,
        course.jdk,
        request.selection,
        request.seed,
        request.limits.used,
        request.limits.auto_marked,
        drafts.write if drafts else None,
        drafts is not None and drafts.are_all_that_is_written,
    )
    cards = selected_cards(
        course,
        request.selection,
        request.questions,
        request.limits,
        lambda exercise: request.variants > 0 and supply.has_any(exercise),
        with_incidents=not request.places,
    )
    if not cards:
        raise UserError("study.nothing-selected")
    if request.places:
        cards = pick(course, cards, request.pool or request.places, Random(request.seed))
    if sum(request.variants if card.exercise else card.length for card in cards) > request.limit:
        raise UserError("export.too-many", limit=request.limit)
    cards_by_order = {
        Order(card.exercise, count * request.variants): card
        for card, count in Counter(cards).items()
        if card.exercise
    }
    orders = list(cards_by_order)
    variants, authored = {}, {}

    def ask_authored() -> None:
        for card in (card for card in cards if not card.exercise):
            authored[card] = list(_groups(course, card, [], request))
            # A pool may give its questions other lasting ids.
            if drafts and drafts.write and not request.pool:
                for group in authored[card]:
                    (question,) = group.questions
                    lasting_id = group.lasting_id(question)
                    drafts.by_id[question.id] = Draft.of(question, lasting_id, drafts.write, course.messages)

    for _, (order, batch) in zip(progress(orders), supply.batches(orders, ask_authored), strict=True):
        variants[cards_by_order[order]] = batch.variants
        if drafts:
            drafts.by_id.update(batch.drafts)
    for (_, wanted), card in cards_by_order.items():
        if len(variants[card]) < wanted:
            changes.note("fewer-variants", f"{card.name} ({len(variants[card])})")
        if len({question.difficulty for question in variants[card]}) > 1:
            changes.note("mixed-levels", card.name)
    groups = [
        group
        for card in dict.fromkeys(cards)
        for group in authored.get(card) or _groups(course, card, variants[card], request)
    ]
    if len(groups) < (wanted := request.pool or request.places or 0):
        changes.note("fewer-questions", f"{len(groups)}/{wanted}")
    return _pooled(groups, request.places, course) if request.pool and request.places else groups


def _pooled(groups: list[Group], places: int, course: Course) -> list[Group]:
    """Divides the groups among the places. Neighbours are about the same subject, so they share a place."""
    places = min(places, len(groups))
    pools = []
    for place in range(places):
        members = groups[place * len(groups) // places : (place + 1) * len(groups) // places]
        title = course.messages("export.pool", number=place + 1)
        questions = [question for group in members for question in group.questions]
        pools.append(members[0]._replace(id=f"pool:{place + 1}", exercise_title=title, questions=questions))
    return pools


def _groups(course: Course, card: Card, variants: list[Question], request: QuizRequest) -> Iterator[Group]:
    bank = course.bank
    names = bank.topic_name(bank.concepts[card.concept].topic), bank.concept_name(card.concept)
    if card.steps:
        for step in card.steps:
            question = bank.question(step).shuffled(Random(f"{request.seed}:{step}"))
            yield Group(step, *names, "", [question])
        return
    if not card.exercise:
        # With a random generator of its own, a question stays the same when others come and go.
        question = course.ask(card, Random(f"{request.seed}:{card.id}"))
        if program := bank.entry(card.question_id)["program"]:
            question = question._replace(evidence=[Evidence(error=program["error"])])
        yield Group(card.id, *names, "", [question])
        return
    title = card.exercise.title(course.messages)
    for place, start in enumerate(range(0, len(variants), request.variants), 1):
        numbered = f"{title} {place}" if place > 1 else title
        yield Group(f"{card.id}:{place}", *names, numbered, variants[start : start + request.variants])


def default_title(course: Course, selection: Selection, groups: list[Group]) -> str:
    """Names what was selected, so that two exports do not take each other's place in an importer."""
    is_narrowed = selection.topics or selection.concepts or selection.exercises
    exercises = [group.exercise_title for group in groups]
    for names in (exercises, [group.concept for group in groups], [group.topic for group in groups]):
        if is_narrowed and all(names) and len(set(names)) <= 3:
            return course.messages(
                "export.title-of", subject=course.messages.listing(list(dict.fromkeys(names)))
            )
    return course.messages("export.title")
