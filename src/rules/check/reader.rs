//! Finds the players' sheets in a program's output, in French or in English.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::Part;
use super::tokens::{Token, tokens};
use crate::rules::player::{Group, Position, Stat};

/// The most characters that are read: about a hundred sheets with their prompts.
pub const LONGEST_OUTPUT: usize = 100_000;
/// Text with fewer of a sheet's lines than this is not taken for a sheet.
const FEWEST_LINES: usize = 4;

const NAME: &str = "nom. name. joueur. player.";
const NUMBER: &str = "numéro number maillot shirt";
const AGE: &str = "âge.";
const POSITION: &str = "poste. position.";
const MEAN: &str = "moy avg mean average";
const SUM: &str = "somme. sum. total.";

fn group_labels(group: Group) -> &'static str {
    match group {
        Group::Physical => "phys",
        Group::Technical => "tech",
        Group::Mental => "tact ment",
        Group::General => "gén",
    }
}

fn stat_labels(stat: Stat) -> &'static str {
    match stat {
        Stat::Goals => "but goals",
        Stat::Assists => "passes pd. assist",
        Stat::Saves => "arrêt save",
        Stat::YellowCards => "cj. yc. jaune yellow",
        Stat::RedCards => "cr. rc. rouge red",
        Stat::Offsides => "hj. off hors",
    }
}

fn position_labels(position: Position) -> &'static str {
    match position {
        Position::Goalkeeper => "gardien goal keeper",
        Position::Defender => "déf",
        Position::Midfielder => "milieu mid",
        Position::Forward => "attaq attack forward striker",
    }
}

/// A sheet as it was printed. Nothing in it has been checked, and anything may be missing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintedSheet {
    /// The text that each part was read from. A mean is on its group's line.
    pub lines: BTreeMap<Part, String>,
    pub number: Option<f64>,
    pub age: Option<f64>,
    pub position: Option<Position>,
    /// The position, if it was printed as a number.
    pub position_number: Option<f64>,
    pub total: Option<f64>,
    pub budgets: EnumMap<Group, Option<f64>>,
    pub attributes: EnumMap<Group, Option<[f64; 4]>>,
    pub means: EnumMap<Group, Option<f64>>,
    pub stats: EnumMap<Stat, Option<f64>>,
    pub attribute_score: Option<f64>,
    pub stats_score: Option<f64>,
    pub malus: Option<f64>,
    pub rating: Option<f64>,
}

/// A sheet runs from its title to its rating. Without any title, each rating ends a sheet, and a
/// later line replaces an earlier one, since the prompts come first.
pub fn read_sheets(output: &str) -> Vec<PrintedSheet> {
    let mut titled = Vec::new();
    let mut untitled = Vec::new();
    let mut sheet = PrintedSheet::default();
    let mut has_title = false;
    let mut end_sheet = |sheet: &mut PrintedSheet, has_title: bool| {
        let sheet = std::mem::take(sheet);
        if sheet.lines.len() >= FEWEST_LINES {
            if has_title { titled.push(sheet) } else { untitled.push(sheet) }
        }
    };
    for line in &with_groups_on_one_line(output) {
        let tokens = tokens(line);
        let is_title = is_title(line, &tokens);
        if !is_title {
            sheet.read_line(line, &tokens, has_title);
        }
        if is_title || sheet.rating.is_some() {
            end_sheet(&mut sheet, has_title);
            has_title = is_title;
        }
    }
    end_sheet(&mut sheet, has_title);
    if titled.is_empty() { untitled } else { titled }
}

/// The lines of the output. A group that is printed as a heading, then one figure to a line, is
/// joined into one line.
fn with_groups_on_one_line(output: &str) -> Vec<String> {
    let lines: Vec<&str> =
        output.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let lines_tokens: Vec<Vec<Token>> = lines.iter().map(|line| tokens(line)).collect();
    let mut joined = Vec::new();
    let mut start = 0;
    while start < lines.len() {
        let length = group_length(&lines_tokens[start..]).unwrap_or(1);
        joined.push(lines[start..start + length].join("  "));
        start += length;
    }
    joined
}

/// How many lines the group takes, if the first line is a group's heading.
fn group_length(lines: &[Vec<Token>]) -> Option<usize> {
    let ([heading, attributes @ ..], rest) = lines.split_first_chunk::<5>()?;
    let is_an_attribute =
        |line: &Vec<Token>| numbers(line).len() == 1 && groups_of(line).is_empty();
    let is_a_heading = groups_of(heading).len() == 1 && numbers(heading).is_empty();
    let has_mean = rest.first().is_some_and(|line| has(line, MEAN));
    (is_a_heading && attributes.iter().all(is_an_attribute)).then_some(5 + usize::from(has_mean))
}

fn groups_of(tokens: &[Token]) -> Vec<Group> {
    Group::iter().filter(|group| has(tokens, group_labels(*group))).collect()
}

fn is_title(line: &str, tokens: &[Token]) -> bool {
    let words = tokens.iter().filter(|token| matches!(token, Token::Word(_))).count();
    let is_a_question = line.contains(['?', '(']);
    has(tokens, "fiche. sheet.") && words <= 4 && !is_a_question
}

fn has(tokens: &[Token], labels: &str) -> bool {
    tokens.iter().any(|token| token.is(labels))
}

fn numbers(tokens: &[Token]) -> Vec<f64> {
    tokens.iter().filter_map(Token::number).collect()
}

/// What follows the last of these labels. The last is taken, since a player's name comes first and
/// may be any word.
fn after<'a>(tokens: &'a [Token], labels: &str) -> Option<&'a [Token]> {
    let index = tokens.iter().rposition(|token| token.is(labels))?;
    Some(&tokens[index + 1..])
}

fn number_after(tokens: &[Token], labels: &str) -> Option<f64> {
    after(tokens, labels)?.iter().find_map(Token::number)
}

/// The token that a label names: the next one that is not `:` or `=`.
fn value_of<'a>(tokens: &'a [Token], labels: &str) -> Option<&'a Token> {
    after(tokens, labels)?.iter().find(|token| **token != Token::Separator)
}

/// The figure of a line like `Rating (out of 100): 67.9 / 100`, or `Malus: 2 + 2 = 4`.
fn only_figure(tokens: &[Token]) -> Option<f64> {
    let is_a_result =
        |three: &[Token]| matches!(three, [Token::Number(_), Token::Separator, Token::Number(_)]);
    let result = tokens.windows(3).rposition(is_a_result).map(|index| index + 1);
    let start = result.or(tokens.iter().position(|token| *token == Token::Separator)).unwrap_or(0);
    tokens[start..].iter().find_map(|token| match token {
        Token::Number(figure) | Token::Percentage(figure) => Some(*figure),
        _ => None,
    })
}

impl PrintedSheet {
    fn read_line(&mut self, line: &str, tokens: &[Token], has_title: bool) {
        let Some(start) = tokens.iter().position(|token| matches!(token, Token::Word(_))) else {
            return;
        };
        let Some(part) = self.read_part(&tokens[start..]) else { return };
        let text = self.lines.entry(part).or_default();
        if has_title && !text.is_empty() {
            text.push('\n');
        } else {
            text.clear();
        }
        text.push_str(line.trim());
    }

    /// Returns the part of the sheet that the line holds. The line starts with a word.
    fn read_part(&mut self, tokens: &[Token]) -> Option<Part> {
        let first = &tokens[0];
        let count = numbers(tokens).len();
        let groups = groups_of(tokens);
        if [NAME, NUMBER, AGE, POSITION].iter().any(|labels| first.is(labels)) {
            self.read_identity(tokens);
            Some(Part::Identity)
        } else if first.is("verdict") {
            None
        } else if count >= 4 && (groups.len() == 4 || first.is("budget")) {
            self.read_budgets(tokens)
        } else if let [group] = groups[..]
            && !first.is("note. score.")
        {
            self.read_group(group, tokens)
        } else if count >= 6 {
            self.read_stats(tokens).or_else(|| self.read_figure(tokens))
        } else {
            self.read_figure(tokens)
        }
    }

    fn read_identity(&mut self, tokens: &[Token]) {
        self.number = value_of(tokens, NUMBER).and_then(Token::number).or(self.number);
        self.age = value_of(tokens, AGE).and_then(Token::number).or(self.age);
        if let Some(value) = value_of(tokens, POSITION) {
            self.position_number = value.number();
            let is_named = |(number, position): &(u8, Position)| {
                value.is(position_labels(*position)) || value.number() == Some((*number).into())
            };
            self.position =
                (1..).zip(Position::iter()).find(is_named).map(|(_, position)| position);
        }
    }

    fn read_budgets(&mut self, tokens: &[Token]) -> Option<Part> {
        let in_order = numbers(tokens);
        let in_order: &[f64; 4] = in_order.last_chunk()?;
        self.budgets = EnumMap::from_fn(|group: Group| {
            number_after(tokens, group_labels(group)).or(Some(in_order[group as usize]))
        });
        Some(Part::Budgets)
    }

    /// Reads a group's four attributes and its mean. Either, or its budget, may be alone on a line.
    fn read_group(&mut self, group: Group, tokens: &[Token]) -> Option<Part> {
        let mut mean = number_after(tokens, MEAN);
        let label = tokens.iter().position(|token| token.is(MEAN) || token.is(SUM));
        let mut values = numbers(&tokens[..label.unwrap_or(tokens.len())]);
        // The mean or the sum may come before the attributes.
        if values.len() < 4 && (mean.is_none() || numbers(tokens).len() > 4) {
            values = numbers(tokens);
        }
        // Each attribute may be printed out of 100.
        if let [first, 100.0, second, 100.0, third, 100.0, fourth, 100.0] = values[..] {
            values = vec![first, second, third, fourth];
        }
        if label.is_none() && values.len() == 5 {
            mean = values.pop();
        }
        self.means[group] = mean.or(self.means[group]);
        if let [budget] = values[..] {
            self.budgets[group] = Some(budget);
            return Some(Part::Budgets);
        }
        self.attributes[group] = Some(*values.last_chunk()?);
        Some(Part::Attributes(group))
    }

    fn read_stats(&mut self, tokens: &[Token]) -> Option<Part> {
        let is_a_label = |token: &Token| Stat::iter().any(|stat| token.is(stat_labels(stat)));
        let first = tokens.iter().find(|token| is_a_label(token) || token.number().is_some())?;
        let labelled = EnumMap::from_fn(|stat| number_after(tokens, stat_labels(stat)));
        if is_a_label(first) && labelled.values().all(Option::is_some) {
            self.stats = labelled;
        } else if tokens[0].is("stat") {
            let in_order = numbers(tokens);
            self.stats = EnumMap::from_fn(|stat: Stat| in_order.get(stat as usize).copied());
        } else {
            return None;
        }
        Some(Part::Stats)
    }

    /// Reads a line that has one figure.
    fn read_figure(&mut self, tokens: &[Token]) -> Option<Part> {
        let end =
            tokens.iter().position(|token| *token == Token::Separator).unwrap_or(tokens.len());
        let says = |labels| has(&tokens[..end], labels);
        let (part, slot) = if says("malus deduction penalt pénalit") {
            (Part::Malus, &mut self.malus)
        } else if says("attribut pondér weighted") {
            (Part::AttributeScore, &mut self.attribute_score)
        } else if says("score note.") && says("stat") {
            (Part::StatsScore, &mut self.stats_score)
        } else if says("note. rating overall globa") || (says("score") && says("total final")) {
            (Part::Rating, &mut self.rating)
        } else if (says("total") && self.total.is_none())
            || (says("budget") && !says("rest remain left"))
        {
            (Part::Total, &mut self.total)
        } else {
            let labelled = EnumMap::from_fn(|stat| {
                value_of(tokens, stat_labels(stat)).and_then(Token::number)
            });
            if labelled.values().flatten().count() > 1 {
                self.stats = self.stats.map(|stat, earlier| labelled[stat].or(earlier));
                return Some(Part::Stats);
            }
            let stat = Stat::iter().find(|stat| says(stat_labels(*stat)))?;
            (Part::Stats, &mut self.stats[stat])
        };
        *slot = Some(only_figure(tokens)?);
        Some(part)
    }
}
