//! The coach.

phrases! {
    // Coach
    Coach: "Coach", "Coach";
    Hint: "Hint", "Indice";
    Working: "Working it out…", "Calcul en cours…";
    CoachDone: "The review shows where the game turned.", "Revoyez la partie pour en découvrir les moments clés.";
    BetterAction: "Best to {0}: {1} to win, against {2}.", "Mieux vaut {0} : {1} de chances, contre {2}.";
    EitherAction: "Either will do: {0} to win.", "Les deux se valent : {0} de chances.";
    BestMove: "Best: {0}, {1}.", "Le mieux : {0}, {1}.";
    AimedMove: "{0}: {1}.", "{0} : {1}.";
    OnlyAction: "No choice here but to {0}.", "Pas le choix, il faut {0}.";
    FightNowWinner: "{0} would win a fight now, whoever started it.",
        "{0} gagnerait le combat s’il commençait maintenant.";
    FightNowFirst: "For now, whoever starts the fight wins it.", "Pour l’instant, qui engage le combat le gagne.";
    FightWinner: "{0} wins this fight by attacking every turn.", "{0} gagne ce combat en attaquant à chaque tour.";
    Favourite: "{0} has the better chances: {1}.", "{0} a les meilleures chances : {1}.";
    EvenChances: "The chances are even.", "Les chances sont égales.";
    CanForceWin: "{0} can force a win.", "{0} peut forcer la victoire.";
    AtStake: "{0} points are at stake in this round.", "{0} points sont en jeu dans ce tour.";
    MoveWins: "a sure win", "victoire assurée";
    MoveLoses: "loses to best play", "perdant si l’adversaire joue bien";
    MoveHolds: "safe", "sans danger";
    MoveChance: "{0} to win", "{0} de chances";
    ToRoll: "roll", "lancer";
    ToHold: "hold", "garder";
    ToMove: "move to {0}", "aller en {0}";
    ToAttack: "attack", "attaquer";
    ToRiposte: "riposte", "riposter";
    ToDefend: "defend", "parer";
    ToResign: "resign", "abandonner";
    ToCallDraw: "call a draw", "déclarer la nulle";

    // The coach's reasons
    WhyHoldingWins: "Holding wins the game.", "Garder, c’est gagner.";
    WhyNothingAtStake: "Nothing is at stake yet.", "Il n’y a encore rien à perdre.";
    WhySmallStake: "Only {0} points are at risk, one time in six. Otherwise you gain about 4.",
        "Vous ne risquez que {0} points, une fois sur six. Sinon, vous en gagnez environ 4.";
    WhyLargeStake: "You’d risk {0} points to gain about 4.", "Vous risqueriez {0} points pour en gagner environ 4.";
    WhyTheyNeedOnly: "They need only {0}: holding gives them the turn.", "Il ne lui manque que {0} : garder lui rend la main.";
    WhyYouNeedOnly: "With this round, you are {0} {0|point|points} from winning.", "Avec ce tour, vous êtes à {0} {0|point|points} de la victoire.";
    WhyStillBehind: "Holding would still leave you {0} behind.", "Garder vous laisserait encore {0} {0|point|points} de retard.";
    WhyBanksALead: "Holding banks a lead of {0}.", "Garder vous assure {0} {0|point|points} d’avance.";
    WhyYouStrikeFirst: "You strike first, {0} against {1}.", "Vous frappez d’abord, {0} contre {1}.";
    WhyBellYours: "The bell rings and you open, {0} against {1}.", "La cloche sonne et vous commencez, {0} contre {1}.";
    WhyBellTheirs: "The bell rings and they open, {1} against {0}.", "La cloche sonne et l’adversaire commence, {1} contre {0}.";
    WhyStrandsThem: "The water leaves them no move.", "L’eau ne lui laisse aucun coup.";
    WhyRisksStranding: "The water could leave you no move.", "L’eau pourrait ne vous laisser aucun coup.";
    WhyTheyStrikeFirst: "From {0} they strike first.", "Depuis {0}, l’adversaire frappe d’abord.";
    WhyTheirAttackFails: "If they attack, the odds aren’t theirs.", "S’il attaque, l’adversaire n’est pas favori.";
    WhyTheyReach: "They reach {0} first.", "L’adversaire atteint {0} avant vous.";
    WhyYouTake: "You take {0}.", "Vous prenez {0}.";
    WhyForcesFight: "You can force a winning fight in {0} moves.", "Vous forcez un combat gagnant en {0} coups.";
    WhyCornered: "They can corner you in {0} {0|move|moves}.", "L’adversaire peut vous coincer en {0} {0|coup|coups}.";
    WhyOutOfReach: "They can’t reach you there next turn.", "L’adversaire ne peut pas vous y atteindre au prochain coup.";
    WhyCanFinish: "{0} {0|face|faces} in 6 would end the fight.", "{0} {0|face|faces} sur 6 {0|finirait|finiraient} le combat.";
    WhyRace: "You need {0} plain {0|hit|hits}, they need {1}.", "Il vous faut {0} {0|coup simple|coups simples}, il lui en faut {1}.";
    WhyGuardSaves: "Behind a guard, you survive a plain hit.", "En garde, vous survivez à un coup simple.";
    WhyReadiesRiposte: "A riposte never misses, and doubles on three faces.", "Une riposte ne rate jamais et double sur trois faces.";
}
