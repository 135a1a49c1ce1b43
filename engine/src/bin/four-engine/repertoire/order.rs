//! Puts the routes in the order that raises the learner's share fastest, and gathers them into lines.

use std::collections::BTreeSet;

use four_engine::Family;

use super::trunk::Route;

/// A line with fewer new moves than this takes in the next route of its family, however long.
const FEWEST_MOVES: usize = 4;
/// Any other line takes a route only if it then has no more new moves than this.
const MOST_MOVES: usize = 6;

type Known = BTreeSet<u64>;

/// Each line with its family, in the order to learn them. Every route in them has a new move.
pub fn into_lines(routes: &[Route]) -> Vec<(Family, Vec<Route>)> {
    let (mut known, mut lines) = (Known::new(), Vec::<(Family, Vec<Route>, usize)>::new());
    while let Some(route) = most_rewarding(routes, &known) {
        let (family, moves) = (Family::against_perfect(&route.game), new_moves(route, &known));
        known.extend(&route.exceptions);
        match lines.iter_mut().rfind(|line| line.0 == family) {
            Some(line) if line.2 < FEWEST_MOVES || line.2 + moves <= MOST_MOVES => {
                line.1.push(route.clone());
                line.2 += moves;
            }
            _ => lines.push((family, vec![route.clone()], moves)),
        }
    }
    // Only a family's last line can still be short. It joins the one before it.
    while let Some(short) = lines.iter().position(|line| line.2 < FEWEST_MOVES)
        && let Some(before) = lines[..short].iter().rposition(|line| line.0 == lines[short].0)
    {
        let (_, routes, _) = lines.remove(short);
        lines[before].1.extend(routes);
    }
    lines.into_iter().map(|(family, routes, _)| (family, routes)).collect()
}

fn new_moves(route: &Route, known: &Known) -> usize {
    route.exceptions.difference(known).count()
}

/// The route to learn next. A long one can be worth it for the short ones that branch from it, so the best run of routes
/// is found first. Of that run, the route with the most games for each new move comes next.
fn most_rewarding<'a>(routes: &'a [Route], known: &Known) -> Option<&'a Route> {
    let open: Vec<&Route> = routes.iter().filter(|route| new_moves(route, known) > 0).collect();
    let runs = open.iter().map(|first| best_run(first, &open, known));
    let (_, learned) = runs.max_by(|one, other| one.0.total_cmp(&other.0))?;
    steepest(open.into_iter().filter(|route| new_moves(route, &learned) == 0), known)
}

fn steepest<'a>(routes: impl Iterator<Item = &'a Route>, known: &Known) -> Option<&'a Route> {
    let rate = |route: &Route| route.share / new_moves(route, known) as f64;
    routes.min_by(|one, other| rate(other).total_cmp(&rate(one)))
}

/// The most share a move that `first` and its branches can give, and what is known after that run.
fn best_run(first: &Route, open: &[&Route], known: &Known) -> (f64, Known) {
    let stem: Known = first.exceptions.difference(known).copied().collect();
    let mut branches: Vec<&Route> =
        open.iter().copied().filter(|route| !route.exceptions.is_disjoint(&stem)).collect();
    let (mut learned, mut share, mut best, mut next) = (known.clone(), 0.0, (0.0, Known::new()), Some(first));
    while let Some(route) = next {
        learned.extend(&route.exceptions);
        share += branches
            .extract_if(.., |route| new_moves(route, &learned) == 0)
            .map(|route| route.share)
            .sum::<f64>();
        let rate = share / (learned.len() - known.len()) as f64;
        if rate > best.0 {
            best = (rate, learned.clone());
        }
        next = steepest(branches.iter().copied(), &learned);
    }
    best
}
