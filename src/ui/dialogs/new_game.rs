use face_a_face::arena::RuleSet;
use face_a_face::dice::Target;
use face_a_face::{Computer, Game, GameKind, Level, Player, Seating, Setup};
use leptos::prelude::*;

use super::frame::confirm_or_cancel;
use crate::text::Phrase;
use crate::ui::live::{flag, text, watch, when};
use crate::ui::store::{Store, Table};
use crate::ui::widgets::{Button, Line, choice};

/// The options as they stand in the dialog.
#[derive(Clone, Copy, Default)]
struct Draft {
    target: Target,
    rules: RuleSet,
    level: Option<Level>,
    seat: Player,
    first: Player,
}

impl Draft {
    /// The current game's options, except that player 1 starts again.
    fn like(game: &Game) -> Self {
        let computer = game.seating().computer;
        let seat = computer.map_or(Player::Two, |computer| computer.seat);
        let draft =
            Self { level: computer.map(|computer| computer.level), seat, ..Self::default() };
        match game.setup() {
            Setup::Dice(target) => Self { target, ..draft },
            Setup::Arena(rules, _) => Self { rules, ..draft },
        }
    }

    fn seating(self) -> Seating {
        Seating {
            first: self.first,
            computer: self.level.map(|level| Computer { level, seat: self.seat }),
        }
    }
}

pub fn body(store: Store, table: &'static Table, proposed: Option<RuleSet>) -> AnyView {
    let current = table.with_game(Draft::like);
    let draft = RwSignal::new(Draft { rules: proposed.unwrap_or(current.rules), ..current });
    let warning =
        move || view! { <Line class="warning" text=store.say(Phrase::UnderWay) /> }.into_any();
    let start = move || {
        let draft = draft.get();
        match table.kind {
            GameKind::Dice => {
                store.start(table, Game::new(Setup::Dice(draft.target), draft.seating()))
            }
            GameKind::Arena => store.deal(table, draft.rules, draft.seating()),
        }
    };
    view! {
        {when(move || table.is_under_way(), warning)}
        {variant(store, table.kind, draft)}
        {opponent(store, draft)}
        {who_starts(store, draft)}
        {series(store, table, draft)}
        {confirm_or_cancel(Phrase::Start, Phrase::Cancel, Box::new(start))}
    }
    .into_any()
}

fn variant(store: Store, kind: GameKind, draft: RwSignal<Draft>) -> AnyView {
    if kind == GameKind::Dice {
        let targets = Target::ALL
            .map(|target| (target, target.code(), text(move || target.code().to_owned())));
        let legend = store.say(Phrase::Target);
        return choice(
            "target",
            legend,
            targets,
            move || draft.get().target,
            move |target| draft.write().target = target,
        );
    }
    watch(move || store.expect_deal(draft.get().rules, draft.get().first));
    let rule_sets =
        RuleSet::ALL.map(|rules| (rules, rules.code(), store.say(Phrase::of_rules(rules))));
    let difference = text(move || {
        store.words().say(if draft.get().rules == RuleSet::Duel {
            Phrase::DuelHint
        } else {
            Phrase::ClassicHint
        })
    });
    view! {
        {choice("rules", store.say(Phrase::Rules), rule_sets, move || draft.get().rules, move |rules| draft.write().rules = rules)}
        <Line class="note" text=difference />
    }
    .into_any()
}

fn opponent(store: Store, draft: RwSignal<Draft>) -> AnyView {
    let [easy, normal, perfect] =
        Level::ALL.map(|level| (Some(level), level.code(), store.say(Phrase::of_level(level))));
    let opponents = [(None, "person", store.say(Phrase::Person)), easy, normal, perfect];
    let description = text(move || {
        store.words().say(match draft.get().level {
            None => Phrase::PersonHint,
            Some(Level::Easy) => Phrase::EasyHint,
            Some(Level::Normal) => Phrase::NormalHint,
            Some(Level::Perfect) => Phrase::PerfectHint,
        })
    });
    let seat = move || {
        let numbered =
            |seat: Player| text(move || store.words().fill(Phrase::PlayerNumber, &[&seat.code()]));
        let seats = Player::BOTH.map(|seat| (seat, seat.code(), numbered(seat)));
        choice(
            "seat",
            store.say(Phrase::ComputerSeat),
            seats,
            move || draft.get().seat,
            move |seat| draft.write().seat = seat,
        )
    };
    view! {
        {choice("vs", store.say(Phrase::Opponent), opponents, move || draft.get().level, move |level| draft.write().level = level)}
        <Line class="note" text=description />
        {when(move || draft.get().level.is_some(), seat)}
    }
    .into_any()
}

fn who_starts(store: Store, draft: RwSignal<Draft>) -> AnyView {
    let name = |player| text(move || store.words_for(draft.get().seating()).name(player).clone());
    let players = Player::BOTH.map(|player| (player, player.code(), name(player)));
    choice(
        "first",
        store.say(Phrase::WhoStarts),
        players,
        move || draft.get().first,
        move |first| draft.write().first = first,
    )
}

fn series(store: Store, table: &'static Table, draft: RwSignal<Draft>) -> AnyView {
    let wins =
        move || Player::BOTH.map(|player| table.series().wins(draft.get().seating(), player));
    view! {
        <div class="series">
            <Line text=text(move || store.words().fill(Phrase::SeriesScore, &[&wins()[0], &wins()[1]])) />
            <Button
                action="reset-series"
                class="quiet"
                label=store.say(Phrase::ResetSeries)
                enabled=flag(move || wins() != [0, 0])
                on_click=Box::new(move || store.reset_series(table, draft.get().seating()))
            />
        </div>
    }
    .into_any()
}
