//! Review, and Try again.

use four_engine::{Level, Outcome, Player, Side, SlipKind, Solver, seeded_rng};

use super::machine::{Mark, Review, ReviewAction};
use super::story::scorecards;
use super::view::{chips, moments, players, tools, ways_on};
use crate::app::input::Input;
use crate::app::tests::harness::{DRAWN, Tab};
use crate::machine::action::Action;
use crate::model::game::knowledge::book_column;
use crate::model::game::lineup::Colour;
use crate::model::game::tree::TreeStep;
use crate::model::people::friend::games::FriendGames;
use crate::model::people::friend::names::named_friend;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::screens::analysis::{self, AnalysisAction};
use crate::screens::play::{PairingAction, PlayAction};

fn open(link: &str) -> Tab {
    let mut tab = Tab::at(&format!("#/review/{link}"));
    tab.think();
    tab
}

fn review(tab: &Tab) -> &Review {
    tab.machine()
}

fn send(tab: &mut Tab, action: impl Into<Input>) {
    tab.send(action);
    tab.think();
}

fn try_again(tab: &mut Tab) {
    tab.press(tools(review(tab), &tab.app().state), "Try again");
    tab.think();
}

fn listed_moments(tab: &Tab) -> Vec<String> {
    let looks = moments(review(tab)).into_iter().map(|moment| moment.look);
    looks.map(|look| format!("{} {}", look.text, look.detail.unwrap())).collect()
}

#[test]
fn it_opens_on_the_story_of_the_game() {
    let tab = open("41414171");
    assert_eq!((tab.moves(), tab.status()), ("41414171", "Computer wins · review"));
    assert_eq!(tab.coach(), "You could have made four at move 7. Your last chance was move 7.");
}

#[test]
fn the_move_that_allows_an_open_three_is_named_and_offered_for_another_try() {
    for (link, number) in [("4151617&first=computer", 4), ("14152617", 5)] {
        let mut tab = open(link);
        assert_eq!(review(&tab).mark(number), Some(Mark::Slip(SlipKind::AllowedTwoThreats)), "{link}");
        assert!(review(&tab).report.as_ref().unwrap().moments.contains(&number));
        send(&mut tab, Action::Step(TreeStep::To(number)));
        assert!(
            tab.coach().contains("That allows two threats: the computer can make both"),
            "{}",
            tab.coach()
        );
        assert!(listed_moments(&tab).contains(&format!("Allowed two threats Move {number} · You")));
        assert_eq!(chips(review(&tab), &tab.app().state)[0].look.text, "Lesson: The open three");
        assert_eq!(review(&tab).move_to_retry(), Some(number));
        try_again(&mut tab);
        assert_eq!(tab.moves(), &link[..number - 1]);
        tab.follow_the_coach();
    }
}

#[test]
fn a_missed_win_is_shown_first() {
    let mut tab = open("414142524");
    assert_eq!(
        (review(&tab).move_to_retry(), review(&tab).mark(7)),
        (Some(7), Some(Mark::Slip(SlipKind::MissedWin)))
    );
    assert_eq!(listed_moments(&tab)[0], "Missed win Move 7 · You");
    try_again(&mut tab);
    assert_eq!(tab.coach(), "Move 7: you played column 5. Find the quick win.");
}

#[test]
fn try_again_takes_a_wrong_guess_back_gives_hints_in_steps_and_explains_the_answer() {
    let mut tab = open("41414171");
    try_again(&mut tab);
    assert_eq!(
        (tab.moves(), tab.status(), tab.coach()),
        ("414141", "Your turn", "Move 7: you played column 7. Find the quick win.")
    );
    for guess in [7, 2] {
        tab.tap(guess);
        tab.think();
        let board = &tab.app().state.board_view.board;
        assert_eq!(
            (tab.moves(), tab.status(), board.markup.ghosts.len(), board.labels),
            ("414141", "Not that one", 1, [None; 7])
        );
        assert!(tab.coach().starts_with(&format!("Column {guess} misses a quick win.")), "{}", tab.coach());
    }
    let steps = [(); 3].map(|()| tab.take_hint());
    assert_eq!(steps[0].0, "Three of your discs need just one more.");
    assert_eq!(steps.each_ref().map(|step| step.1.marks.count())[..2], [0, 4]);
    assert!(steps[2].1.marks.any());
    let stars = steps.map(|step| step.1.star.map(|star| (star.column.number(), star.row.number())));
    assert_eq!(stars, [None, None, Some((4, 4))]);
    tab.tap(4);
    tab.think();
    assert_eq!(
        (tab.status(), tab.coach(), tab.wins()),
        ("Solved", "Column 4 wins for you at once. It makes four.", 0)
    );
    tab.press(tools(review(&tab), &tab.app().state), "Close");
    assert_eq!((tab.screen_name(), tab.wins()), ("play", 0));
}

#[test]
fn a_try_that_asks_for_the_win_calls_its_answer_one() {
    let mut tab = open("4455667&first=computer");
    send(&mut tab, ReviewAction::TryAgain(4));
    assert!(tab.coach().ends_with("Find the move that wins."), "{}", tab.coach());
    tab.tap(3);
    tab.think();
    assert_eq!(
        (tab.status(), &*tab.app().state.board_view.coach.sentence),
        ("Solved", "Column 3 wins for you.")
    );
}

#[test]
fn a_guess_that_draws_is_called_better_than_a_move_that_lost() {
    for (game, guess, note) in [
        ("14", 3, "That is better, but there is a move that wins."),
        ("14", 2, "Try another column."),
        ("34", 5, "Try another column."),
    ] {
        let mut tab = open(game);
        send(&mut tab, ReviewAction::TryAgain(1));
        tab.tap(guess);
        tab.think();
        assert_eq!((tab.status(), &*tab.app().state.board_view.coach.note), ("Not that one", note));
    }
}

#[test]
fn a_try_shows_only_what_concerns_it() {
    let mut tab = open("45244413433215");
    try_again(&mut tab);
    tab.tap(3);
    tab.think();
    assert!(["Solved", "Not that one"].contains(&tab.status()), "{}", tab.status());
    assert!(tab.coach().to_lowercase().contains("column 3"), "{}", tab.coach());
    assert_eq!(tab.app().state.board_view.board.labels, [None; 7]);
}

#[test]
fn the_review_of_a_won_game_offers_a_new_one() {
    let mut tab = open("1212121");
    let mut offers = tools(review(&tab), &tab.app().state);
    offers.extend(ways_on(review(&tab), &offers, &tab.app().state));
    tab.press(offers, "New game");
    assert_eq!((tab.screen_name(), tab.moves(), tab.status()), ("play", "", "Your turn"));
}

#[test]
fn trying_moves_leaves_the_game_as_it_was_and_verdicts_say_whose_they_are() {
    let mut tab = open("41414171");
    for (step, moves) in
        [(TreeStep::Start, ""), (TreeStep::Back, ""), (TreeStep::End, "41414171"), (TreeStep::To(2), "41")]
    {
        send(&mut tab, Action::Step(step));
        assert_eq!(tab.moves(), moves);
    }
    tab.play("77");
    tab.think();
    assert!(tab.coach().starts_with("This tries column 7 for the computer."), "{}", tab.coach());
    send(&mut tab, ReviewAction::Summary);
    assert_eq!(tab.moves(), "41414171");
}

#[test]
fn unfinished_drawn_and_two_player_games_have_stories_too() {
    assert_eq!(open("445").coach(), "This game is not over after 3 moves. The computer can force a win.");
    assert!(open(DRAWN).coach().starts_with("The board filled up"));
    let tab = open("41414171&players=2");
    assert_eq!(tab.coach(), "Blue could have made four at move 7. Blue had a last chance at move 7.");
}

#[test]
fn playing_on_keeps_the_games_own_level_and_is_practice() {
    let mut tab = open("41414171&level=hard");
    send(&mut tab, Action::Step(TreeStep::To(6)));
    tab.send(Action::PlayOn);
    assert_eq!(tab.level(), Level::Hard);
    tab.play("4");
    assert_eq!(
        (tab.status(), tab.coach(), tab.wins()),
        ("You win", "A practice game does not add to your wins.", 0)
    );
}

#[test]
fn a_try_outlives_a_reload_and_another_screen() {
    let mut tab = open("41414171&level=classic");
    send(&mut tab, ReviewAction::TryAgain(7));
    send(&mut tab, Action::Hint);
    let hint = tab.coach().to_owned();
    tab.reload();
    tab.visit("#/help");
    tab.go_back();
    tab.think();
    assert_eq!((tab.moves(), tab.status(), tab.coach()), ("414141", "Your turn", &*hint));
}

#[test]
fn playing_on_changes_no_discs_colour_and_nor_does_that_games_review() {
    for link in ["41414171", "41414171&first=computer", "41414171&players=2", "41414171&shared&watched"] {
        for shown in [5, 6] {
            let mut tab = open(link);
            send(&mut tab, Action::Step(TreeStep::To(shown)));
            let discs = tab.app().state.board_view.board.discs;
            tab.send(Action::PlayOn);
            tab.reload();
            assert_eq!(
                (tab.address(), tab.app().state.board_view.board.discs),
                ("", discs),
                "{link} {shown}"
            );
        }
    }
    let mut tab = Tab::at("#/analyse/41414");
    tab.send(Action::PlayOn);
    tab.play("171");
    let discs = tab.app().state.board_view.board.discs;
    assert_eq!(tab.status(), "You win");
    let facts = &tab.profile().facts;
    let game = ReviewedGame::of_result(facts.games().next().unwrap().0, facts).unwrap();
    tab.visit(&game.fragment());
    assert_eq!((tab.status(), tab.app().state.board_view.board.discs), ("You win · review", discs));
}

#[test]
fn a_loss_in_the_opening_says_where_it_was_lost_and_offers_the_opening_in_place_of_an_exercise() {
    for moves in ["45646644646564121211221333", "445313761564544252", "435467736466355562"] {
        let mut tab = open(moves);
        let report = review(&tab).report.clone().unwrap();
        let opening = report.story.last_chance.unwrap().at;
        assert_eq!((report.moments.len(), review(&tab).move_to_retry()), (0, None));
        assert!(chips(review(&tab), &tab.app().state).iter().any(|chip| chip.look.href.is_some()), "{moves}");
        let held = book_column(&review(&tab).reviewed.game.prefix(opening - 1))
            .unwrap_or(report.story.last_chance.unwrap().column);
        assert!(
            tab.app().state.board_view.coach.reason.ends_with(&format!("column {held} at move {opening}."))
        );

        send(&mut tab, Action::Step(TreeStep::To(opening)));
        let markup = tab.app().state.board_view.board.markup.clone();
        let line = moves.parse::<four_engine::Game>().unwrap().position().outcome();
        assert_eq!(line, Some(Outcome::Won { winner: Side::Second, line: markup.marks }));
        assert_eq!(markup.star.unwrap().column, held);
        assert!(tab.coach().contains("gave the computer time to build the marked line"), "{}", tab.coach());
        assert_eq!(review(&tab).move_to_retry(), None);
    }
}

#[test]
fn the_scorecard_counts_what_was_at_stake() {
    let tab = open("444435552162157575");
    assert_eq!(scorecards(review(&tab)), "Threats blocked: 0 of 1\nMoves that gave away a win or a draw: 1");
}

#[test]
fn the_scorecard_counts_errors_in_the_opening_too() {
    // Moves 1, 3 and 7 are early; 13, 15, 19 and 21 are not.
    let card = scorecards(review(&open("7355341453716714376216")));
    assert!(card.ends_with("a draw: 7"), "{card}");
}

#[test]
fn a_lost_opening_is_mended_with_the_trainers_move() {
    let mut tab = open("44444313116566655333636741117775757522");
    assert!(tab.coach().contains("in the opening: column 3 at move 7."), "{}", tab.coach());
    send(&mut tab, ReviewAction::TryAgain(7));
    tab.tap(6);
    tab.think();
    assert_eq!(tab.status(), "Solved");
}

#[test]
fn a_game_by_link_has_its_own_friends_name_and_leads_to_their_rematch() {
    let mut ben = Tab::of_family(1, &["Ben"]);
    let reviews = [(2, "Ann"), (3, "Mia")].map(|(device, name)| {
        let mut friend = Tab::of_family(device, &[name]);
        friend.visit("#/friend");
        friend.name_for_links(name);
        let tabs = [&mut friend, &mut ben];
        for (turn, column) in [1, 2, 1, 2, 1, 2, 1].into_iter().enumerate() {
            tabs[turn % 2].tap(column);
            let link = tabs[turn % 2].send_link();
            tabs[1 - turn % 2].visit(&link);
        }
        (name, FriendGames::of(&ben.profile().facts).0[0].review().fragment())
    });
    for (name, address) in reviews {
        ben.visit(&address);
        assert_eq!(ben.status(), format!("{name} wins · review"));
        ben.send(ReviewAction::Rematch);
        assert_eq!((ben.screen_name(), ben.moves(), ben.status()), ("friend", "", "Your turn"));
        ben.tap(4);
        let games = FriendGames::of(&ben.profile().facts);
        let unsent = games.0.iter().find(|game| !game.is_sent).unwrap();
        assert_eq!(named_friend(unsent, &ben.profile().facts).unwrap(), name);
        ben.send_link();

        let mut stranger = Tab::at(&address);
        stranger.send(ReviewAction::Rematch);
        assert_eq!(stranger.status(), "Blue wins · review");
    }
}

#[test]
fn a_game_that_was_lost_from_the_start_says_so_and_asks_for_a_longer_defence() {
    let players = [Level::Perfect, Level::Easy].map(Player::from);
    let game = Player::play_game(players, &mut seeded_rng(1), &mut Solver::with_bundled_book());
    let mut tab = open(&format!("{game}&first=computer"));
    assert!(
        tab.coach().contains("The computer could force a win from the first move, and never let it go."),
        "{}",
        tab.coach()
    );
    try_again(&mut tab);
    assert!(tab.coach().contains("Find a move that holds out longer."), "{}", tab.coach());
}

#[test]
fn try_again_visits_the_players_own_moments_and_none_of_the_computers() {
    let mut tab = open("12121272");
    let mut visited = Vec::new();
    while let Some(number) = review(&tab).move_to_retry().filter(|number| !visited.contains(number)) {
        visited.push(number);
        send(&mut tab, ReviewAction::TryAgain(number));
        tab.solve();
    }
    assert!(!visited.is_empty() && visited.iter().all(|number| number % 2 == 1), "{visited:?}");
    assert_eq!(visited, review(&tab).report.as_ref().unwrap().moments);
}

#[test]
fn back_to_my_game_from_the_review_of_a_link_is_the_players_own() {
    let mut tab = Tab::started();
    tab.play("11");
    tab.visit("#moves=4455");
    tab.visit("#/review/4455&shared");
    tab.think();
    let offered =
        [tools(review(&tab), &tab.app().state), ways_on(review(&tab), &[], &tab.app().state)].concat();
    tab.press(offered, "Back to my game");
    assert_eq!(tab.moves(), "11");
}

fn review_game_in_play(tab: &mut Tab) {
    let reviewed = ReviewedGame::of_open(tab.profile().current_game().unwrap()).unwrap();
    tab.visit(&reviewed.fragment());
    tab.think();
}

#[test]
fn two_people_go_by_their_names_which_stay_out_of_the_address() {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    tab.send(PlayAction::Pick(None));
    tab.send(PairingAction::NameGuest(Colour::Yellow, "Ben".into()));
    tab.play("1212121");
    review_game_in_play(&mut tab);
    tab.reload();
    tab.think();
    assert_eq!((tab.status(), &*players(review(&tab))), ("Ann wins · review", "Blue: Ann · Yellow: Ben"));
    assert!(tab.coach().starts_with("Ben ") && !tab.coach().contains("Yellow"), "{}", tab.coach());
    assert!(!tab.address().contains("Ann") && !tab.share().fragment.contains("kept"));
    assert_eq!(Tab::at(tab.address()).status(), "Blue wins · review");
}

#[test]
fn the_discs_of_a_fair_start_are_nobodys_errors() {
    let [chosen, given] = ["", "&start=4"].map(|start| open(&format!("4316&players=2{start}")));
    let has_errors =
        |tab: &Tab| review(tab).report.as_ref().unwrap().moves.iter().any(|review| review.grade().is_error());
    assert!(has_errors(&chosen) && !has_errors(&given));

    let mut tab = open("431612121&players=2&start=4");
    assert_eq!(players(review(&tab)), "Two players · Fair start");
    assert!(review(&tab).report.as_ref().unwrap().moments.iter().all(|&number| number > 4));
    tab.send(Action::Step(TreeStep::To(3)));
    assert_eq!(tab.coach(), "This disc was part of the fair start, so nobody chose it.");
    assert!(tab.share().fragment.ends_with("&start=4"));
}

#[test]
fn a_resigned_game_is_told_as_lost() {
    let mut tab = Tab::started();
    tab.play("4444");
    tab.resign();
    review_game_in_play(&mut tab);
    assert_eq!((tab.status(), tab.coach()), ("Computer wins · review", "You resigned. You can force a win."));
    assert_eq!(tools(review(&tab), &tab.app().state)[0].look.text, "New game");
}

#[test]
fn a_pasted_game_is_reviewed_for_its_loser_or_the_other_side_and_its_slips_can_go_to_mistakes() {
    let mut tab = Tab::at("#/analyse");
    tab.send(AnalysisAction::Paste("41414171".into()));
    tab.press(analysis::chips(tab.machine(), &tab.app().state), "Review");
    tab.think();
    assert_eq!(listed_moments(&tab), ["Missed win Move 7 · Blue"]);
    tab.press(chips(review(&tab), &tab.app().state), "Add to my mistakes");
    assert!(chips(review(&tab), &tab.app().state).iter().all(|chip| chip.look.text != "Add to my mistakes"));
    assert_eq!(tab.beside("#/puzzles/mistakes").moves(), "414141");

    send(&mut tab, ReviewAction::LookAt(Colour::Yellow));
    assert!(
        listed_moments(&tab).iter().all(|moment| moment.ends_with("Yellow"))
            && tab.address().ends_with("for=yellow")
    );
    tab.reload();
    tab.send(ReviewAction::Close);
    assert_eq!((tab.screen_name(), tab.moves(), tab.wins()), ("analyse", "41414171", 0));
}

/// Prints the coach's remarks on the games in `$GAMES`, as hints, wrong tries and moments, for a person to read.
#[test]
#[ignore = "it only prints"]
fn remarks() {
    let games = std::fs::read_to_string(std::env::var("GAMES").unwrap()).unwrap();
    let print = |kind, tab: &Tab| {
        let view = &tab.app().state.board_view;
        let (markup, coach) = (&view.board.markup, &view.coach);
        let ghosts = Vec::from_iter(markup.ghosts.iter().map(|ghost| ghost.cell.to_string()));
        let marks = Vec::from_iter(markup.marks.cells().map(|cell| cell.to_string()));
        let star = markup.star.map(|star| star.to_string()).unwrap_or_default();
        println!(
            "{kind} {}: {} | {} | {} {} | Why? {} | star {star}, marks {marks:?}, numbered {ghosts:?}",
            tab.moves(),
            coach.heading(),
            coach.sentence,
            coach.reason,
            coach.note,
            coach.detail
        );
    };
    let mut tab = Tab::new();
    for (index, moves) in games.lines().filter_map(|line| line.split(' ').next()).enumerate() {
        tab.visit(&format!("#/analyse/{}", &moves[..(5 * index + 3) % moves.len()]));
        tab.think();
        print("hint", &tab);
        let side = ["blue", "yellow"][moves.len() % 2];
        tab.visit(&format!("#/review/{moves}&players=2&for={side}"));
        tab.think();
        let moments = review(&tab).report.clone().unwrap().moments;
        let Some(&number) = moments.get(index % moments.len().max(1)) else { continue };
        send(&mut tab, Action::Step(TreeStep::To(number)));
        print("moment", &tab);
        send(&mut tab, ReviewAction::TryAgain(number));
        tab.tap(moves.as_bytes()[number - 1] - b'0');
        tab.think();
        print("wrong try", &tab);
    }
}
