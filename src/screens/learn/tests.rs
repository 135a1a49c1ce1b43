//! Proves the lessons' data with the solver, and takes the whole course.

use four_engine::{
    Advice, Bitboard, Budget, Cell, Column, Game, Level, Position, Prospect, Repertoire, Side, Solver, Stage,
    Threats, Verdict,
};

use super::course_view::stops;
use super::machine::{LessonAction, LessonRun};
use super::pictures::diagram;
use crate::app::tests::harness::{Device, Tab};
use crate::components::board::drawing::Drawing;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::board_view::Mood;
use crate::machine::request::StorageRequest;
use crate::model::training::course::Chapter;
use crate::model::training::exercise::Help;
use crate::model::training::lesson::{Lesson, LessonLine};
use crate::model::training::task::Answers;

fn verdicts(game: &Game, solver: &mut Solver) -> Vec<(Column, Verdict)> {
    let scores = Budget::unlimited(|budget| solver.column_scores(game.position(), budget));
    Column::ALL
        .into_iter()
        .filter_map(|column| Some((column, scores[column.index()]?.verdict(game.position()))))
        .collect()
}

fn meets_goal(item: LessonLine, verdict: Verdict) -> bool {
    let within = item.field("within").parse().unwrap_or(u8::MAX);
    match (item.field("goal"), verdict) {
        ("win", verdict) => matches!(verdict, Verdict::WinsIn(moves) if moves <= within),
        ("hold" | "last", verdict) => !matches!(verdict, Verdict::LosesIn(moves) if moves <= within),
        (goal, _) => panic!("{goal} is no goal"),
    }
}

#[test]
fn each_exercise_accepts_exactly_the_columns_that_meet_its_goal() {
    let mut solver = Solver::with_bundled_book();
    for lesson in Lesson::ALL.into_iter().filter(|lesson| lesson.task(0).first_move != Answers::Repertoire) {
        assert!(lesson.length() >= 4, "{}", lesson.name);
        for (step, item) in lesson.lines("exercise").enumerate() {
            let verdicts = verdicts(&item.game(), &mut solver);
            let right: Vec<Column> =
                verdicts.iter().filter(|column| meets_goal(item, column.1)).map(|column| column.0).collect();
            assert!(!right.is_empty() && right.len() < verdicts.len(), "{} {step} asks nothing", lesson.name);
            assert_eq!(item.task().first_move, Answers::Listed(right), "{} {step}", lesson.name);
        }
    }
}

#[test]
fn each_diagram_marks_what_it_says() {
    let mut solver = Solver::with_bundled_book();
    let pages = Lesson::ALL
        .into_iter()
        .flat_map(|lesson| lesson.lines("diagram").enumerate().map(move |page| (lesson, page)));
    for (lesson, (page, item)) in pages {
        let (board, position) = (diagram(lesson, page), item.game().position());
        if !item.field("step").is_empty() {
            let advice = Repertoire::bundled().advice(&item.game()).unwrap();
            let step = if let Advice::Rule(by_rule) = advice { by_rule.step.name() } else { "exception" };
            assert_eq!(
                (step, position.landing(advice.columns()[0])),
                (item.field("step"), board.markup.star),
                "{page}"
            );
        }
        let empty = !(board.discs[0] | board.discs[1]);
        let playable =
            Bitboard::from_iter(Column::ALL.into_iter().filter_map(|column| position.landing(column)));
        let marks = board.markup.marks;
        let allowed = match item.field("show") {
            "line" => board.winning_line,
            "threats" => position.threats(Side::First) | position.threats(Side::Second),
            "best" => {
                let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
                let wins = |column: &Column| {
                    scores[column.index()].is_some_and(|score| score.prospect() == Prospect::Win)
                };
                let squares =
                    Column::ALL.into_iter().filter(wins).filter_map(|column| position.landing(column));
                squares.fold(Bitboard::EMPTY, |all, cell| all | cell.into())
            }
            "open" => {
                assert!(Bitboard::LINES.contains(&marks) && (marks & board.discs[0]).count() == 2);
                marks - board.discs[1]
            }
            "safe" => {
                assert_eq!(marks, playable - board.crosses);
                marks
            }
            "squares" => empty,
            "waiting" => empty - playable,
            "" => Bitboard::EMPTY,
            other => panic!("{other} is nothing to show"),
        };
        assert_eq!(
            marks.count() as usize,
            item.field("marks").split_terminator(',').count(),
            "{}",
            lesson.name
        );
        assert!((marks - allowed).is_empty(), "{}", lesson.name);
        assert_eq!(lesson.words("text").lines().count(), lesson.pages(), "{}", lesson.name);
        assert!(
            ["title", "task", "done"].iter().all(|part| !lesson.words(part).is_empty()),
            "{}",
            lesson.name
        );
    }
}

#[test]
fn the_hints_lead_through_the_whole_course_and_progress_is_kept() {
    let mut tab = Tab::new();
    while let Some(lesson) = Lesson::next_for(&tab.profile().facts) {
        tab.visit(&format!("#/learn/{}", lesson.name));
        for solved in 1..=lesson.length() {
            tab.follow_the_coach();
            assert!(
                !tab.coach().is_empty() && lesson.progress(&tab.profile().facts) == solved,
                "{}",
                lesson.name
            );
            tab.send(LessonAction::Begin(solved));
        }
    }
    tab.reload();
    assert_eq!((Lesson::next_for(&tab.profile().facts), tab.wins()), (None, 0));
}

#[test]
fn only_the_exercise_that_finishes_a_lesson_is_celebrated_as_that() {
    let mut tab = Tab::at("#/learn/open-three");
    let length = tab.machine::<LessonRun>().lesson.length();
    for step in 0..length {
        tab.send(LessonAction::Begin(step));
        tab.follow_the_coach();
        let view = &tab.app().state.board_view;
        let expected = if step + 1 < length {
            (Mood::Happy, "")
        } else {
            (Mood::Triumphant, "Lessons finished: 1 of 16")
        };
        assert_eq!((view.mood, &*view.coach.note), expected);
    }
}

#[test]
fn beat_perfect_takes_back_a_move_that_lets_the_win_go_and_can_give_less_help() {
    let mut tab = Tab::at("#/learn/beat-perfect");
    tab.tap(3);
    tab.think();
    assert_eq!((tab.moves(), tab.status()), ("", "Not that one"));
    assert!(tab.coach().starts_with("You tried column 3. Start in the middle"));
    tab.send(LessonAction::Guide(Help::None));
    tab.tap(4);
    tab.settle();
    assert_eq!((tab.moves().len(), tab.app().state.board_view.board.markup.star), (2, None));

    tab.solve();
    tab.send(LessonAction::Guide(Help::Idea));
    assert_eq!((tab.moves(), tab.status()), ("", "Your turn"), "a game that is won starts again");
}

#[test]
fn beat_perfect_guides_to_a_win_and_then_starts_again_with_no_help() {
    let mut tab = Tab::at("#/learn/beat-perfect");
    tab.follow_the_coach();
    assert!(tab.coach().contains("You beat perfect play"), "{}", tab.coach());
    tab.send(LessonAction::Guide(Help::None));
    tab.think();
    assert_eq!(
        (tab.moves(), tab.coach(), tab.app().state.board_view.board.markup.star),
        ("", "Win the whole game with the rule and its exceptions.", None)
    );
}

#[test]
fn an_unknown_lesson_gets_a_message_and_the_list() {
    let tab = Tab::at("#/learn/juggling");
    assert_eq!(tab.screen_name(), "learn");
    assert!(tab.alert(AlertKind::Reply).unwrap().contains("There is no lesson with that name."));
}

#[test]
fn what_a_lesson_says_of_a_right_answer_is_true_of_each() {
    type Claim = fn(Position, Position, Cell) -> bool;
    let claims: [(&str, Claim); 7] = [
        ("building-a-threat", |before, after, cell| {
            let side = before.side_to_move();
            let is_open = |line: &Bitboard| line.contains(cell) && (*line & after.discs(!side)).is_empty();
            let is_waiting = |square: Cell| {
                Side::after(square.row.index()) == side
                    && after.landing(square.column).is_some_and(|landing| landing.row < square.row)
            };
            Bitboard::LINES
                .into_iter()
                .filter(is_open)
                .any(|line| (line & after.discs(side)).count() > 1 && line.cells().any(is_waiting))
        }),
        ("keeping-a-threat", |before, after, _| {
            let side = before.side_to_move();
            (Threats::of(before).favoured(side) & (after.threats(side) - after.immediate_threats(side))).any()
        }),
        ("four-in-a-row", |_, after, _| after.is_over()),
        ("blocking", |before, _, cell| before.threats(!before.side_to_move()).contains(cell)),
        ("two-threats", |before, after, _| after.immediate_threats(before.side_to_move()).count() > 1),
        ("square-above", |_, after, _| after.immediate_threats(after.side_to_move()).is_empty()),
        ("odd-and-even", |before, after, _| {
            let favoured = |position| Threats::of(position).favoured(before.side_to_move());
            (favoured(after) - favoured(before)).any()
        }),
    ];
    for (name, is_true) in claims {
        for task in Lesson::named(name).unwrap().lines("exercise").map(LessonLine::task) {
            let (before, Answers::Listed(columns)) = (task.start.position(), task.first_move) else {
                panic!("{name}")
            };
            for column in columns {
                assert!(
                    is_true(before, before.play(column).unwrap(), before.landing(column).unwrap()),
                    "{name} {}",
                    task.start
                );
            }
        }
    }
}

#[test]
fn the_rule_is_played_to_the_last_disc_first_with_its_marks_and_then_without() {
    let mut tab = Tab::at("#/learn/the-rule");
    let mut drawn = Vec::new();
    for step in 0..Lesson::RULE.length() {
        tab.send(LessonAction::Begin(step));
        let view = &tab.app().state.board_view;
        assert_eq!(Repertoire::bundled().stage(&view.game), Some(Stage::Ending), "{step}");
        drawn.push((view.board.markup.star.is_some(), view.board.markup.shows_crosses));
        tab.follow_the_coach();
        assert!(tab.app().state.board_view.game.position().is_over());
    }
    assert_eq!(drawn, [(true, true), (true, true), (false, true), (false, false), (false, false)]);
}

#[test]
fn a_lesson_keeps_its_page_through_a_reload() {
    let mut tab = Tab::at("#/learn/the-rule");
    tab.send(LessonAction::Turn(3));
    tab.reload();
    assert_eq!((tab.machine::<LessonRun>().is_reading, tab.machine::<LessonRun>().page), (true, 3));
}

#[test]
fn beat_perfect_goes_on_from_the_same_position_whatever_comes_between() {
    let mut tab = Tab::at("#/learn/beat-perfect");
    tab.think();
    for _ in 0..3 {
        tab.tap(tab.app().state.board_view.board.markup.star.unwrap().column.number());
        tab.settle();
    }
    let moves = tab.moves().to_owned();
    assert_eq!(moves.len(), 6);
    let detours: [fn(&mut Tab); 4] = [
        Tab::reload,
        |tab| ["#/help", "#/learn/beat-perfect"].into_iter().for_each(|address| tab.visit(address)),
        |tab| tab.send(LessonAction::Guide(Help::Idea)),
        |tab| *tab = tab.beside("#/learn/beat-perfect"),
    ];
    for detour in detours {
        detour(&mut tab);
        tab.settle();
        assert_eq!((tab.moves(), tab.status()), (&*moves, "Your turn"));
    }
    assert_eq!(tab.machine::<LessonRun>().exercise.guidance(), Help::Idea);
}

#[test]
fn skipped_exercises_are_not_counted_and_there_is_a_way_back_to_them() {
    let mut tab = Tab::at("#/learn/blocking");
    let lesson = Lesson::named("blocking").unwrap();
    tab.follow_the_coach();
    while let Some(step) = tab.machine::<LessonRun>().step_ahead(&tab.profile().facts) {
        tab.send(LessonAction::Begin(step));
    }
    let (run, facts) = (tab.machine::<LessonRun>(), &tab.profile().facts);
    assert_eq!(
        (run.step + 1, lesson.progress(facts), run.first_skipped(facts)),
        (lesson.length(), 1, Some(1))
    );
}

#[test]
fn an_exercise_that_an_import_had_too_stays_solved_when_that_is_undone() {
    let mut parent = Tab::at("#/learn/blocking");
    parent.follow_the_coach();
    let mut child = Tab::open(&Device::numbered(2));
    child.import(parent.export());
    child.visit("#/learn/blocking");
    child.send(LessonAction::Begin(0));
    child.follow_the_coach();
    child.request(StorageRequest::UndoImport);
    assert_eq!(Lesson::named("blocking").unwrap().progress(&child.profile().facts), 1);
}

#[test]
fn beat_perfect_and_a_hint_against_perfect_speak_alike_and_ideas_only_names_no_move() {
    let (mut lesson, mut play) = (Tab::at("#/learn/beat-perfect"), Tab::at("#level=perfect"));
    play.new_game();
    while lesson.status() != "Solved" {
        play.play(&lesson.moves()[play.moves().len()..]);
        play.send(Action::Hint);
        let (taught, hinted) = (lesson.app().state.board_view.clone(), &play.app().state.board_view);
        assert_eq!(
            (&taught.coach.sentence.replace("Yellow", "the computer"), taught.board.crosses),
            (&hinted.coach.sentence, hinted.board.crosses)
        );
        assert_eq!(taught.board.markup.star, hinted.board.markup.star);

        lesson.send(LessonAction::Guide(Help::Idea));
        let idea = &lesson.app().state.board_view;
        assert!(idea.board.markup.star.is_none() && !idea.coach.sentence.contains("play column"));
        assert!(!idea.coach.sentence.is_empty() && idea.coach.sentence != taught.coach.sentence);
        lesson.send(LessonAction::Guide(Help::Move));
        lesson.tap(taught.board.markup.star.unwrap().column.number());
        lesson.settle();
    }
}

#[test]
fn the_first_two_lessons_can_be_finished_from_the_pictures_with_one_short_sentence_a_step() {
    let is_short = |text: &str| text.split(' ').count() <= 6 && !text.contains(". ");
    for &lesson in &Lesson::ALL[..2] {
        assert!(is_short(&lesson.words("text")) && Drawing::of(&diagram(lesson, 0)) != Drawing::default());
        let mut tab = Tab::at(&format!("#/learn/{}", lesson.name));
        tab.tap(7);
        assert!(!tab.machine::<LessonRun>().is_reading);
        for step in 0..lesson.length() {
            tab.send(LessonAction::Begin(step));
            let board = tab.app().state.board_view.board.clone();
            let gap = Drawing::of(&board).lines.concat()[0] - board.discs[0] - board.discs[1];
            assert!(gap == board.markup.marks && is_short(tab.coach()), "{}", tab.coach());

            let column = gap.cells().next().unwrap().column;
            tab.tap(column.number() % 7 + 1);
            tab.settle();
            let arrow = Drawing::of(&tab.app().state.board_view.board).arrow.unwrap();
            assert_eq!(
                (tab.coach(), arrow.column),
                (&*format!("Follow the arrow to column {column}!"), column)
            );
            tab.tap(column.number());
            tab.settle();
            assert!(tab.status() == "Solved" && is_short(tab.coach()), "{}", tab.coach());
        }
        assert!(lesson.is_done(&tab.profile().facts));
    }
}

#[test]
fn the_path_has_a_picture_at_every_stop_and_leads_through_the_openings_to_perfect() {
    let mut tab = Tab::at("#/learn");
    let mut path = Chapter::ALL.map(|chapter| stops(chapter, &tab.app().state)).concat();
    let last = path.pop().unwrap();
    assert!(path.iter().all(|stop| stop.look.picture.is_some_and(|[blue, _]| blue.any())));
    let titles: Vec<&str> = path[path.len() - 3..].iter().map(|stop| &*stop.look.text).collect();
    assert_eq!(titles, ["The rule", "Openings", "Beat Perfect"]);
    tab.send(last.action);
    assert_eq!((tab.screen_name(), tab.level()), ("play", Level::Perfect));
}
