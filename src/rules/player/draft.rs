//! A player who is being created or edited. It keeps what was typed as it was typed, valid or
//! not, so that a refusal or a reload loses nothing.

use enum_map::EnumMap;
use strum::IntoEnumIterator;

use super::{
    AGE_BOUNDS, ANY_AGE, ATTRIBUTE_BOUNDS, Attribute, Build, Draw, Field, Group, GroupError,
    GroupValues, Identity, NUMBER_BOUNDS, Player, Position, STAT_BOUNDS, Stat, Stats, Step,
    TOTAL_BOUNDS, split,
};
use crate::rules::name::{Name, NameError};
use crate::rules::number::{Bounds, NumberError};
use crate::rules::season::{SimulatedSeason, Style};

/// Why a step cannot be confirmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    #[error(transparent)]
    Name(NameError),
    #[error("{0:?}: {1}")]
    Number(Field, NumberError),
    #[error("{0:?}: {1}")]
    Group(Group, GroupError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupState {
    Open,
    Confirmed,
    /// The group was confirmed, then its budget or its values changed.
    ToRedo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// Whether the draft edits a saved player, who may have any age or none.
    pub is_edit: bool,
    pub draw: Draw,
    pub position: Position,
    /// The furthest step that a confirmation has led to.
    pub reached: Step,
    /// The budget that each group had when it was confirmed.
    pub confirmed_for: EnumMap<Group, Option<u16>>,
    /// Whether the season is simulated from the build. The typed figures are then ignored.
    pub simulated: bool,
    /// `None` until the player touches a field: an untouched group follows its budget.
    pub typed: Box<EnumMap<Field, Option<String>>>,
}

impl Draft {
    pub fn new(draw: Draw) -> Self {
        Self {
            is_edit: false,
            draw,
            position: Position::Goalkeeper,
            reached: Step::Identity,
            confirmed_for: EnumMap::default(),
            simulated: false,
            typed: Box::default(),
        }
    }

    /// Reopens a finished player, with every step confirmed.
    pub fn of(player: &Player) -> Self {
        let Player { identity, build, stats, simulated } = player;
        let mut draft = Self::new(build.draw());
        draft.position = build.position();
        draft.is_edit = true;
        draft.reached = Step::Sheet;
        draft.confirmed_for = EnumMap::from_fn(|group| Some(build.budget(group)));
        draft.set(Field::Name, identity.name().to_owned());
        draft.set(Field::Age, identity.age().map(|age| age.to_string()).unwrap_or_default());
        draft.set_number(Field::Number, identity.number());
        draft.spread(build);
        draft.write_stats(*stats);
        draft.simulated = *simulated;
        draft
    }

    /// What the player typed in a field, if they touched it.
    pub fn typed(&self, field: Field) -> Option<&str> {
        self.typed[field].as_deref()
    }

    /// What a field shows: groups start evenly split, and a season starts empty.
    pub fn text(&self, field: Field) -> String {
        match (self.typed(field), field) {
            (_, Field::Stat(stat)) if self.simulated => {
                self.season().stats().values()[stat].to_string()
            }
            (Some(typed), _) => typed.to_owned(),
            (None, Field::Attribute(attribute)) => self.even().value(attribute).to_string(),
            (None, Field::Total) => self.draw.total().to_string(),
            (None, Field::Stat(_)) => "0".to_owned(),
            (None, _) => String::new(),
        }
    }

    pub fn set(&mut self, field: Field, typed: String) {
        match field {
            Field::Attribute(attribute) => self.pin(attribute.group()),
            Field::Stat(_) => self.stop_simulating(),
            _ => {}
        }
        self.typed[field] = Some(typed);
    }

    pub fn set_number(&mut self, field: Field, value: u16) {
        self.set(field, value.to_string());
    }

    /// Fills in the attribute fields from `build`.
    pub fn spread(&mut self, build: &Build) {
        for attribute in Group::iter().flat_map(Group::settable) {
            self.set_number(Field::Attribute(attribute), build.value(attribute));
        }
    }

    /// Spreads one group evenly again.
    pub fn even_out(&mut self, group: Group) {
        for attribute in group.settable() {
            self.set_number(Field::Attribute(attribute), self.even().value(attribute));
        }
    }

    /// The style whose preset matches the attributes exactly.
    pub fn preset(&self) -> Option<Style> {
        let is_valid = Group::iter().all(|group| self.group(group).is_ok());
        let build = self.build();
        Style::of(self.position)
            .into_iter()
            .find(|style| is_valid && style.preset(self.draw) == build)
    }

    /// The draw as it will be once the typed total is applied.
    pub fn typed_draw(&self) -> Result<Draw, StepError> {
        let total = self.number(Field::Total, TOTAL_BOUNDS)?;
        if total == self.draw.total() {
            return Ok(self.draw);
        }
        Ok(Draw::new(total, self.draw.seed()).map_or(self.draw, |draw| draw.chosen(true)))
    }

    /// Applies the typed total, if valid. A style's preset is recomputed for the new budgets.
    pub fn apply_total(&mut self) {
        let Ok(draw) = self.typed_draw() else { return };
        let style = self.preset();
        self.draw = draw;
        self.typed[Field::Total] = None;
        if let Some(style) = style {
            self.spread(&style.preset(draw));
        }
    }

    /// Stores the values on show as if they were typed, so that a change of position keeps them.
    fn pin(&mut self, group: Group) {
        for field in group.settable().map(Field::Attribute) {
            self.typed[field] = Some(self.text(field));
        }
    }

    pub fn season(&self) -> SimulatedSeason {
        SimulatedSeason::play(&self.build())
    }

    /// Makes the season follow the build, until a figure is typed.
    pub fn simulate(&mut self) {
        if !self.simulated {
            self.write_stats(self.season().stats());
            self.simulated = true;
        }
    }

    fn stop_simulating(&mut self) {
        if self.simulated {
            self.write_stats(self.season().stats());
            self.simulated = false;
        }
    }

    fn write_stats(&mut self, stats: Stats) {
        for stat in Stat::iter() {
            self.typed[Field::Stat(stat)] = Some(stats.values()[stat].to_string());
        }
    }

    fn even(&self) -> Build {
        Build::even(self.position, self.draw)
    }

    pub fn budget(&self, group: Group) -> u16 {
        split(self.draw.total(), self.position)[group]
    }

    fn number(&self, field: Field, bounds: Bounds) -> Result<u16, StepError> {
        bounds.read(&self.text(field)).map_err(|error| StepError::Number(field, error))
    }

    pub fn attribute(&self, attribute: Attribute) -> Result<u16, StepError> {
        self.number(Field::Attribute(attribute), ATTRIBUTE_BOUNDS)
    }

    /// The first attribute of a group with invalid text. An empty field is not an error here.
    pub fn mistyped(&self, group: Group) -> Option<(Attribute, StepError)> {
        group.settable().into_iter().find_map(|attribute| match self.attribute(attribute) {
            Ok(_) | Err(StepError::Number(_, NumberError::Empty)) => None,
            Err(error) => Some((attribute, error)),
        })
    }

    /// What the three settable attributes leave to the fourth. An unreadable field spends nothing.
    pub fn points_left(&self, group: Group) -> i32 {
        self.left_after(group.derived())
    }

    /// What is left of the group's budget once `attribute` and those before it are paid for.
    pub fn left_after(&self, attribute: Attribute) -> i32 {
        let paid = attribute.group().settable().into_iter().take(attribute.slot() + 1);
        let spent: u16 = paid.filter_map(|each| self.attribute(each).ok()).sum();
        i32::from(self.budget(attribute.group())) - i32::from(spent)
    }

    /// The values of `attribute` that make its group valid while the other two stay as they are.
    pub fn room(&self, attribute: Attribute) -> Option<Bounds> {
        let own = i32::from(self.attribute(attribute).unwrap_or(0));
        GroupValues::room(u16::try_from(self.points_left(attribute.group()) + own).ok()?, 1)
    }

    pub fn group(&self, group: Group) -> Result<GroupValues, StepError> {
        let [first, second, third] = group.settable().map(|each| self.attribute(each));
        GroupValues::new(self.budget(group), [first?, second?, third?])
            .map_err(|error| StepError::Group(group, error))
    }

    pub fn group_state(&self, group: Group) -> GroupState {
        match self.confirmed_for[group] {
            None => GroupState::Open,
            Some(budget) if budget == self.budget(group) && self.group(group).is_ok() => {
                GroupState::Confirmed
            }
            Some(_) => GroupState::ToRedo,
        }
    }

    /// The build so far, with an even split standing in for any group that is not valid.
    pub fn build(&self) -> Build {
        let mut build = self.even();
        for group in Group::iter() {
            if let Ok(values) = self.group(group) {
                build.set_group(group, values);
            }
        }
        build
    }

    pub fn age_bounds(&self) -> Bounds {
        if self.is_edit { ANY_AGE } else { AGE_BOUNDS }
    }

    pub fn identity(&self) -> Result<Identity, StepError> {
        let name = Name::read(&self.text(Field::Name)).map_err(StepError::Name)?;
        let age = match self.number(Field::Age, self.age_bounds()) {
            Err(StepError::Number(_, NumberError::Empty)) if self.is_edit => None,
            age => Some(age?),
        };
        let number = self.number(Field::Number, NUMBER_BOUNDS)?;
        Identity::new(name, age, number)
            .ok_or(StepError::Number(Field::Age, NumberError::OutOfRange(AGE_BOUNDS)))
    }

    pub fn stats(&self) -> Result<Stats, StepError> {
        if self.simulated {
            return Ok(self.season().stats());
        }
        let mut values = EnumMap::default();
        for stat in Stat::iter() {
            values[stat] = self.number(Field::Stat(stat), STAT_BOUNDS)?;
        }
        Stats::new(values).map_err(|stat| {
            StepError::Number(Field::Stat(stat), NumberError::OutOfRange(STAT_BOUNDS))
        })
    }

    fn check(&self, step: Step) -> Result<(), StepError> {
        match (step, step.group()) {
            (_, Some(group)) => self.group(group).map(drop),
            (Step::Identity, _) => self.identity().map(drop),
            (Step::Budget, _) => self.typed_draw().map(drop),
            (Step::Season, _) => self.stats().map(drop),
            _ => Ok(()),
        }
    }

    pub fn confirm(&mut self, step: Step) -> Result<(), StepError> {
        self.check(step)?;
        if step == Step::Budget {
            self.apply_total();
        }
        if let Some(group) = step.group() {
            self.pin(group);
            self.confirmed_for[group] = Some(self.budget(group));
        }
        if step == Step::Season && self.simulated {
            self.write_stats(self.season().stats());
        }
        self.reached = self.reached.max(step.next());
        Ok(())
    }

    /// The furthest step that may be shown: every step before it is confirmed and still valid.
    pub fn furthest_step(&self) -> Step {
        let is_done = |step: Step| match step.group() {
            Some(group) => self.group_state(group) == GroupState::Confirmed,
            None if step == Step::Budget && self.typed[Field::Total].is_some() => false,
            None => step < self.reached && self.check(step).is_ok(),
        };
        Step::iter().find(|step| !is_done(*step)).unwrap_or(Step::Sheet)
    }

    /// The steps on which this draft differs from the saved `player` that it edits.
    pub fn steps_changed_from(&self, player: &Player) -> Vec<Step> {
        let saved = Self::of(player);
        let differs = |step: &Step| {
            let mut fields = Field::all().filter(|field| field.step() == *step);
            (*step == Step::Identity && self.position != saved.position)
                || (*step == Step::Budget && self.draw != saved.draw)
                || (*step == Step::Season && self.simulated != saved.simulated)
                || fields.any(|field| self.typed[field] != saved.typed[field])
        };
        Step::iter().filter(differs).collect()
    }

    /// Applies the saved player's changes between `from` and `to` to every value that this draft
    /// has not changed itself.
    pub fn rebase(&mut self, from: &Player, to: &Player) {
        fn follow<T: Clone + PartialEq>(ours: &mut T, from: &T, to: &T) {
            if ours == from {
                ours.clone_from(to);
            }
        }
        let from = Self::of(from);
        let to = Self::of(to);
        for field in Field::all() {
            follow(&mut self.typed[field], &from.typed[field], &to.typed[field]);
        }
        follow(&mut self.draw, &from.draw, &to.draw);
        follow(&mut self.position, &from.position, &to.position);
        follow(&mut self.confirmed_for, &from.confirmed_for, &to.confirmed_for);
        follow(&mut self.simulated, &from.simulated, &to.simulated);
    }

    /// The player so far, with stand-ins for a group or a season that is not valid.
    pub fn preview(&self) -> Option<Player> {
        let identity = self.identity().ok()?;
        let stats = self.stats().unwrap_or_default();
        Some(Player { identity, build: self.build(), stats, simulated: self.simulated })
    }

    /// The player, once every step is done.
    pub fn player(&self) -> Option<Player> {
        if self.furthest_step() == Step::Sheet { self.preview() } else { None }
    }
}
