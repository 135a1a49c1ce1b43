//! A position as programs and people print it.

use four_engine::Position;

/// The rows from the top, with these texts for an empty cell and each side's disc.
fn rows(position: Position, cells: [&'static str; 3]) -> Vec<Vec<&'static str>> {
    let row = |row: &str| row.chars().map(|symbol| cells[".xo".find(symbol).unwrap()]).collect();
    position.to_string().lines().map(row).collect()
}

fn lines(position: Position, cells: [&'static str; 3], [left, between, right]: [&str; 3]) -> Vec<String> {
    rows(position, cells).iter().map(|row| format!("{left}{}{right}", row.join(between))).collect()
}

/// Boards of numbers, top row first.
pub fn numbers(position: Position) -> Vec<String> {
    let lines = |cells, frame| lines(position, cells, frame);
    let (whole, real) = (["0", "1", "2"], ["0.", "1.", "2."]);
    let flat = rows(position, whole).concat();
    let indexed: Vec<_> =
        lines(whole, ["", "  ", ""]).iter().zip(0..).map(|(row, at)| format!("{at}  {row}")).collect();
    vec![
        flat.concat(),
        format!("[{}]", flat.join(", ")),
        format!("[{}\n {}]", flat[..37].join(" "), flat[37..].join(" ")),
        format!("[\n  {}\n]", flat.join(",\n  ")),
        format!("[{}]", lines(whole, ["[", ",", "]"]).join(",")),
        format!("[\n{}\n]", lines(whole, ["  [", ", ", "]"]).join(",\n")),
        format!("[{}]", lines(whole, ["[", " ", "]"]).join("\n ")),
        format!("[{}]", lines(real, ["[", " ", "]"]).join("\n ")),
        format!("[{}]", lines([" 0", " 1", "-1"], ["[", " ", "]"]).join("\n ")),
        format!("array([{}], dtype=int8)", lines(whole, ["[", ", ", "]"]).join(",\n       ")),
        format!("tensor([{}])", lines(real, ["[", ", ", "]"]).join(",\n        ")),
        format!("[{}]", lines(["null", "1", "2"], ["[", ",", "]"]).join(",")),
        lines(whole, ["", "", ""]).join("\n"),
        lines(whole, ["", " ", ""]).join("\n") + "\n1 2 3 4 5 6 7",
        format!("   0  1  2  3  4  5  6\n{}", indexed.join("\n")),
    ]
}

/// Boards of characters.
pub fn pictures(position: Position) -> Vec<String> {
    let lines = |cells, frame| lines(position, cells, frame);
    let (blanks, dots) = ([" ", "X", "O"], [".", "x", "o"]);
    let rule = "+---+---+---+---+---+---+---+";
    vec![
        lines(blanks, ["|", "|", "|"]).join("\n"),
        lines(blanks, ["|", "|", "|"]).join("\n") + "\n|-------------|\n|1|2|3|4|5|6|7|",
        format!(
            "{rule}\n{}\n{rule}\n  1   2   3   4   5   6   7",
            lines(blanks, ["| ", " | ", " |"]).join(&format!("\n{rule}\n"))
        ),
        format!(
            "|a|b|c|d|e|f|g|\n|---|---|---|---|---|---|---|\n{}",
            lines(blanks, ["| ", " | ", " |"]).join("\n")
        ),
        lines(blanks, ["| ", " ", " |"]).join("\n"),
        lines(blanks, ["[", "][", "]"]).join("\n"),
        lines(blanks, ["[", "] [", "]"]).join("\n") + "\n 1   2   3   4   5   6   7",
        format!("[{}]", lines(blanks, ["['", "' '", "']"]).join("\n ")),
        lines(["None", "'X'", "'O'"], ["[", ", ", "]"]).join("\n") + "\n1234567",
        format!(
            "┌─┬─┬─┬─┬─┬─┬─┐\n{}\n└─┴─┴─┴─┴─┴─┴─┘",
            lines(blanks, ["│", "│", "│"]).join("\n├─┼─┼─┼─┼─┼─┼─┤\n")
        ),
        format!("╔═══════════════╗\n{}\n╚═══════════════╝", lines(dots, ["║ ", " ", " ║"]).join("\n")),
        format!("Board:\n0 1 2 3 4 5 6\n{}", lines(dots, ["", " ", ""]).join("\n")),
        lines(dots, ["", "", ""]).join("\n\n") + "\nabcdefg",
        lines(["_", "R", "Y"], ["|", "|", "|"]).join("\n"),
        lines(["-", "B", "Y"], ["", " ", ""]).join("\n"),
        lines(["⚪", "🔵", "🟡"], ["", "", ""]).join("\n") + "\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣",
    ]
}

/// A row of the data set at UCI.
pub fn data_row(position: Position) -> String {
    let rows = rows(position, ["b", "x", "o"]);
    let cells: Vec<_> = (0..42).map(|index| rows[5 - index % 6][index / 6]).collect();
    cells.join(",") + ",win"
}

pub fn all(position: Position) -> Vec<String> {
    [numbers(position), pictures(position), vec![data_row(position)]].concat()
}
