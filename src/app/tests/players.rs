//! What each screen stores stays with the player who did it.

use super::harness::Tab;
use crate::model::record::game_rating::GameRating;
use crate::model::training::lesson::Lesson;
use crate::model::training::openings::OpeningMemory;
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::screens::analysis::StudyAction;
use crate::screens::openings::PracticeAction;

#[test]
fn ratings_puzzles_lessons_openings_and_studies_stay_with_their_player() {
    let progress = |tab: &Tab| {
        let facts = &tab.profile().facts;
        [
            GameRating::of(facts).history.len() > 1,
            PuzzleRating::of(facts).solved > 0,
            Lesson::ALL[0].progress(facts) > 0,
            OpeningMemory::of(facts).has_begun(),
            facts.iter().any(|fact| fact.kind.study().is_some()),
        ]
    };
    let mut tab = Tab::of_family(1, &["Ann", "Mia", "Leo"]);
    tab.load_pack();
    tab.switch_to("Mia");
    tab.win();
    for exercise in ["#/puzzles", "#/learn/four-in-a-row", "#/openings/practice"] {
        tab.visit(exercise);
        tab.solve();
    }
    for _ in 0..2 {
        tab.send(PracticeAction::Next);
        tab.solve();
    }
    tab.visit("#/analyse/4455");
    tab.send(StudyAction::Save);
    for (name, has_any) in [("Ann", false), ("Leo", false), ("Mia", true)] {
        tab.switch_to(name);
        assert_eq!([progress(&tab), progress(&tab.beside(""))], [[has_any; 5]; 2], "{name}");
    }
}
