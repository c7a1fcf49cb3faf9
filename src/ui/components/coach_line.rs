use face_a_face::Player;
use leptos::prelude::*;

use crate::text::{Phrase, Words};
use crate::ui::live::{flag, mark, text, when};
use crate::ui::store::{Activity, Insight, Scene, Table, use_store};
use crate::ui::widgets::{Button, Icon, Line, Span};

/// What the coach has to say. Where a die decides, the better action is given only on request.
#[component]
pub fn CoachLine(table: &'static Table) -> AnyView {
    let store = use_store();
    // The request lapses with the position, since that is what it holds.
    let asked_about = RwSignal::new(None);
    let remark = text(move || {
        let (scene, words) = (table.scene(), store.words());
        match store.insight(table) {
            _ if scene.position.outcome().is_some() => words.say(Phrase::CoachDone),
            None => words.say(Phrase::Working),
            Some(insight) if asked_about.get() == Some(scene.position) => hint(&words, &insight),
            Some(insight) => remark(&words, &scene, &insight),
        }
    });
    let takes_requests = move || {
        let scene = table.scene();
        scene.dice().is_some() || (scene.is_duel() && scene.fight().is_some())
    };
    let hint_button = move || {
        let ask = Box::new(move || {
            asked_about.set(Some(table.scene().position));
            store.announce(remark.get());
        });
        let enabled = flag(move || {
            table.scene().activity == Activity::Waiting && table.scene().outcome.is_none()
        });
        view! { <Button action="hint" class="quiet" label=store.say(Phrase::Hint) enabled=enabled on_click=ask /> }
            .into_any()
    };
    let key = move || {
        view! {
            <div class="key" aria-hidden="true">
                <Icon name="wins" />
                <Span text=store.say(Phrase::KeyWins) />
                <Icon name="loses" />
                <Span text=store.say(Phrase::KeyLoses) />
            </div>
        }
        .into_any()
    };
    let has_verdicts = move || table.scene().is_moving() && !table.scene().has_luck();
    view! {
        <div class="coach" aria-busy=mark(move || store.insight(table).is_none())>
            <Icon name="coach" />
            <Line text=remark />
            {when(takes_requests, hint_button)}
            {when(has_verdicts, key)}
        </div>
    }
    .into_any()
}

fn hint(words: &Words, insight: &Insight) -> String {
    let Some((best, prospect)) = insight.advice.best() else { return String::new() };
    let choice = words.choice(best);
    match insight.advice.options.iter().find(|(action, _)| *action != best) {
        Some((_, other)) => words.fill(
            Phrase::BetterAction,
            &[&choice, &words.percent(prospect.chance()), &words.percent(other.chance())],
        ),
        None => words.fill(Phrase::OnlyAction, &[&choice]),
    }
}

fn remark(words: &Words, scene: &Scene, insight: &Insight) -> String {
    let mover = scene.turn();
    match (scene.arena().is_some(), scene.fight().is_some(), scene.is_duel()) {
        (false, ..) | (_, true, true) => words.say(Phrase::CoachIdle),
        (_, false, true) => {
            words.fill(Phrase::FightNowChance, &[&words.percent(insight.fight_now[mover])])
        }
        (_, true, false) => {
            let mover_wins =
                insight.advice.best().is_some_and(|(_, prospect)| prospect.chance() > 0.5);
            words.about(Phrase::FightWinner, if mover_wins { mover } else { mover.other() })
        }
        (_, false, false) => match insight.fight_now.0.map(|chance| chance > 0.5) {
            [true, false] => words.about(Phrase::FightNowWinner, Player::One),
            [false, true] => words.about(Phrase::FightNowWinner, Player::Two),
            _ => words.say(Phrase::FightNowFirst),
        },
    }
}
