//! The coach.

phrases! {
    Coach: "Coach", "Coach";
    Hint: "Hint", "Indice";
    Working: "Working it out…", "Calcul en cours…";
    CoachDone: "Open the review to see what could have gone better.", "Revoyez la partie pour savoir ce qu’on pouvait mieux jouer.";
    BestTo: "Best to {0}.", "Mieux vaut {0}.";
    BestToBecause: "Best to {0}: {1}.", "Mieux vaut {0} : {1}.";
    OnlyAction: "No choice here but to {0}.", "Pas le choix, il faut {0}.";
    EitherAction: "Either will do.", "Les deux se valent.";
    MovesAlike: "All these moves are as good as each other.", "Tous les déplacements se valent.";
    AvoidCrosses: "Avoid the cells with a cross.", "Évitez les cases marquées d’une croix.";
    AimedMove: "{0}: {1}.", "{0} : {1}.";
    FightNowWinner: "{0} would win a fight now, whoever started it.",
        "{0} gagnerait le combat s’il commençait maintenant.";
    FightNowFirst: "For now, whoever starts the fight wins it.", "Pour l’instant, qui engage le combat le gagne.";
    FightWinner: "{0} wins this fight by attacking every turn.", "{0} gagne ce combat en attaquant à chaque tour.";
    Favourite: "{0} has the better chances: {1}.", "{0} a les meilleures chances : {1}.";
    EvenChances: "The chances are even.", "Les chances sont égales.";
    CanForceWin: "With no mistake, {0} is sure to win.", "En jouant sans erreur, {0} gagne forcément.";
    MoveWins: "a sure win", "victoire assurée";
    MoveLoses: "loses to best play", "perdu si l’adversaire joue bien";
    MoveHolds: "safe", "sans danger";
    MoveChance: "{0} to win", "{0} de chances de gagner";
    ToRoll: "roll", "lancer";
    ToHold: "hold", "garder";
    ToMove: "move to {0}", "aller en {0}";
    ToAttack: "attack", "attaquer";
    ToRiposte: "riposte", "riposter";
    ToDefend: "defend", "parer";
    ToResign: "resign", "abandonner";
    ToCallDraw: "call a draw", "déclarer le match nul";
}
