//! Moves with variations, and a cursor among them. Review and analysis share this tree.
//!
//! As text, each variation stands in brackets before the move that it replaces: `44(3)(2)53`. So a tree never ends in a
//! bracket, which chat programs would cut off a link.

use std::fmt::Write;

use four_engine::{Column, Game};

/// This limit keeps a link to a whole tree under 2,000 characters.
pub(crate) const MAX_MOVES: usize = 500;
const ROOT: usize = 0;

/// A movement of the cursor. The keys for these are the same on every screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TreeStep {
    Back,
    Forward,
    Start,
    End,
    /// Goes to the previous alternative to the move on the board, as `NextVariation` goes to the next.
    PreviousVariation,
    NextVariation,
    /// Goes to this node. The main line of a new tree has the nodes 1, 2, 3 and so on.
    To(usize),
}

impl TreeStep {
    pub(crate) fn changes_variation(self) -> bool {
        matches!(self, Self::PreviousVariation | Self::NextVariation)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TreeError {
    TooLarge,
    /// Brackets that do not match, a symbol that is no column, or a move against the rules.
    Damaged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Node {
    parent: usize,
    column: Column,
    /// The main move comes first, and then its variations.
    children: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveTree {
    nodes: Vec<Node>,
    cursor: usize,
}

/// One entry of the move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ListedMove {
    pub node: usize,
    /// Counted from 1.
    pub number: usize,
    pub column: Column,
    /// How deeply the move's variation is nested. The main line has depth 0.
    pub depth: usize,
    /// The move opens a variation, or resumes a line after one.
    pub starts_row: bool,
}

impl Default for MoveTree {
    fn default() -> Self {
        Self {
            nodes: vec![Node { parent: ROOT, column: Column::CENTRE, children: Vec::new() }],
            cursor: ROOT,
        }
    }
}

impl MoveTree {
    /// A tree with `game` as its main line and the cursor at the end.
    pub(crate) fn of(game: &Game) -> Self {
        let mut tree = Self::default();
        tree.follow(game);
        tree
    }

    /// Parses the text form, and leaves the cursor at the end of the main line.
    pub(crate) fn parse(text: &str) -> Result<Self, TreeError> {
        if text.len() > 3 * MAX_MOVES {
            return Err(TreeError::TooLarge);
        }
        let mut tree = Self::default();
        let mut branch_points = Vec::new();
        let mut is_variation = false;
        for symbol in text.chars() {
            match symbol {
                '(' if !is_variation => branch_points.push(tree.cursor),
                ')' if !is_variation => tree.cursor = branch_points.pop().ok_or(TreeError::Damaged)?,
                _ => {
                    let parent = tree.cursor;
                    tree.play(Column::from_char(symbol).ok_or(TreeError::Damaged)?)?;
                    if !is_variation {
                        tree.put_first(parent, tree.cursor);
                    }
                }
            }
            is_variation = symbol == '(';
        }
        if branch_points.is_empty() { Ok(tree) } else { Err(TreeError::Damaged) }
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        self.write_after(ROOT, &mut text);
        text
    }

    fn write_after(&self, node: usize, text: &mut String) {
        let Some((main, variations)) = self.nodes[node].children.split_first() else { return };
        for &variation in variations {
            let _ = write!(text, "({}", self.nodes[variation].column);
            self.write_after(variation, text);
            text.push(')');
        }
        let _ = write!(text, "{}", self.nodes[*main].column);
        self.write_after(*main, text);
    }

    pub(crate) fn cursor(&self) -> usize {
        self.cursor
    }

    /// The number of moves in all lines.
    pub(crate) fn len(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.nodes[ROOT].children.is_empty()
    }

    /// The nodes from the cursor back to the first move.
    fn path(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(self.cursor), |&node| Some(self.nodes[node].parent))
            .take_while(|&node| node != ROOT)
    }

    /// The moves up to the cursor.
    pub(crate) fn game(&self) -> Game {
        let mut line: Vec<Column> = self.path().map(|node| self.nodes[node].column).collect();
        line.reverse();
        Game::new().extended(&line)
    }

    /// Goes to the position after `game`, adding the moves that the tree lacks, as far as there is room.
    pub(crate) fn follow(&mut self, game: &Game) {
        self.cursor = ROOT;
        let _ = game.cells().iter().try_for_each(|cell| self.play(cell.column));
    }

    /// Adds the lines of another tree. The existing nodes keep their indices.
    pub(crate) fn merge(&mut self, other: &Self) {
        self.merge_after(ROOT, other, ROOT);
    }

    fn merge_after(&mut self, node: usize, other: &Self, their_node: usize) {
        for &child in &other.nodes[their_node].children {
            self.cursor = node;
            if self.play(other.nodes[child].column).is_ok() {
                self.merge_after(self.cursor, other, child);
            }
        }
    }

    /// Follows a move, and adds it as a variation if it is new.
    pub(crate) fn play(&mut self, column: Column) -> Result<(), TreeError> {
        let parent = self.cursor;
        let known = self.nodes[parent].children.iter().find(|&&child| self.nodes[child].column == column);
        self.cursor = match known {
            Some(&child) => child,
            None if self.game().position().play(column).is_err() => return Err(TreeError::Damaged),
            None if self.nodes.len() > MAX_MOVES => return Err(TreeError::TooLarge),
            None => {
                let child = self.nodes.len();
                self.nodes.push(Node { parent, column, children: Vec::new() });
                self.nodes[parent].children.push(child);
                child
            }
        };
        Ok(())
    }

    /// The node that a step leads to, or `None` if the cursor would not move.
    pub(crate) fn target(&self, step: TreeStep) -> Option<usize> {
        let main_child = |node: &usize| self.nodes[*node].children.first().copied();
        let siblings = &self.nodes[self.nodes[self.cursor].parent].children;
        let place = siblings.iter().position(|&sibling| sibling == self.cursor);
        let target = match step {
            TreeStep::Back => self.nodes[self.cursor].parent,
            TreeStep::Forward => main_child(&self.cursor)?,
            TreeStep::Start => ROOT,
            TreeStep::End => std::iter::successors(Some(self.cursor), main_child).last()?,
            TreeStep::PreviousVariation => *siblings.get(place?.checked_sub(1)?)?,
            TreeStep::NextVariation => *siblings.get(place? + 1)?,
            TreeStep::To(node) => node.min(self.nodes.len() - 1),
        };
        (target != self.cursor).then_some(target)
    }

    /// Whether the tree handles this step's key. Up and down scroll the page unless there is a variation to go to.
    pub(crate) fn takes_step(&self, step: TreeStep) -> bool {
        !step.changes_variation() || self.target(step).is_some()
    }

    pub(crate) fn step(&mut self, step: TreeStep) {
        self.cursor = self.target(step).unwrap_or(self.cursor);
    }

    pub(crate) fn is_on_main_line(&self) -> bool {
        self.path().all(|node| self.nodes[self.nodes[node].parent].children.first() == Some(&node))
    }

    /// Makes the line to the cursor the main line.
    pub(crate) fn promote(&mut self) {
        for node in self.path().collect::<Vec<_>>() {
            self.put_first(self.nodes[node].parent, node);
        }
    }

    fn put_first(&mut self, parent: usize, child: usize) {
        let children = &mut self.nodes[parent].children;
        children.retain(|&other| other != child);
        children.insert(0, child);
    }

    /// Removes the move on the board, and all that follows it.
    pub(crate) fn delete(&mut self) {
        let doomed = self.cursor;
        self.step(TreeStep::Back);
        self.nodes[self.cursor].children.retain(|&child| child != doomed);
        // Rebuilding the tree from its text frees the nodes that have been cut off.
        let game = self.game();
        *self = Self::parse(&self.text()).unwrap_or_default();
        self.follow(&game);
    }

    pub(crate) fn list(&self) -> Vec<ListedMove> {
        let mut moves = Vec::new();
        self.list_after(ROOT, 1, 0, &mut moves);
        moves
    }

    fn list_after(&self, node: usize, number: usize, depth: usize, moves: &mut Vec<ListedMove>) {
        let Some((&main, variations)) = self.nodes[node].children.split_first() else { return };
        let listed = |node: usize, depth, starts_row| ListedMove {
            node,
            number,
            column: self.nodes[node].column,
            depth,
            starts_row,
        };
        moves.push(listed(main, depth, moves.last().is_some_and(|last| last.node != node)));
        for &variation in variations {
            moves.push(listed(variation, depth + 1, true));
            self.list_after(variation, number + 1, depth + 1, moves);
        }
        self.list_after(main, number + 1, depth, moves);
    }
}
