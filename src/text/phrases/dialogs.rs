//! Setting up a game, and the questions asked during one.

phrases! {
    // New game
    WhosPlaying: "Who’s playing?", "Qui joue ?";
    PickTwo: "Pick two", "Choisissez-en deux";
    ComputerBriefly: "Computer", "L’ordi";
    ComputersLevel: "The computer’s level", "Niveau de l’ordinateur";
    ClassicHint: "No dice: the better weapon wins.", "Sans dé : la meilleure arme gagne.";
    TideHint: "The water rises. Blows roll a die.", "L’eau monte. On frappe au dé.";
    DuelHint: "Blows roll a die, and a bell starts the fight after 20 moves in all.",
        "On frappe au dé, et une cloche lance le combat après 20 coups en tout.";
    HeadStart: "Head start", "Avance";
    EvenStart: "No head start", "Sans avance";
    LeadInPoints: "{0}: {1} points ahead", "{0} : {1} points d’avance";
    LeadInHealth: "{0}: {1} more health", "{0} : {1} PV de plus";
    HelpMore: "More head start for {0}", "Plus d’avance pour {0}";
    More: "More", "Plus d’options";
    Start: "Play", "Jouer";
    StartAnew: "Start anew", "Recommencer";
    Pair: "{0} and {1}", "{0} et {1}";
    WillEnd: "{0} will lose their game under way.", "{0} perdront leur partie en cours.";

    // Seats, and an even rematch
    WhoSitsHere: "Who sits here?", "Qui joue ici ?";
    ChangeSeat: "{0}: change who sits here", "{0} : changer de joueur";
    Visitor: "visitor", "de passage";
    CountsForNobody: "With a visitor, this game counts for nobody. Tap a face to change who plays.",
        "Avec un visiteur, la partie ne compte pour personne. Touchez un visage pour en changer.";
    CountedForNobody: "This game counts for nobody.", "Cette partie ne compte pour personne.";
    RematchWithMore: "Rematch with +{1} for {0}", "Revanche avec +{1} pour {0}";
    RematchWithLess: "Rematch with only +{1} for {0}", "Revanche, +{1} seulement pour {0}";
    RematchEven: "Rematch with no head start", "Revanche sans avance";
    RematchAgainst: "Rematch against {0}", "Revanche contre {0}";
    Target: "Points to win", "Points pour gagner";
    Rules: "Rules", "Règles";
    Classic: "Classic", "Classique";
    DiceDuel: "Dice duel", "Duel au dé";
    HighTide: "High tide", "Marée haute";
    WhoStarts: "Who starts", "Qui commence";

    // Other dialogs
    ResignTitle: "Resign this game?", "Abandonner la partie ?";
    ResignWarning: "{0} will win.", "{0} l’emportera.";
    DrawTitle: "Call it a draw?", "Partie nulle ?";
    DrawQuestion: "{0} offers a draw. {1}, do you agree?", "{0} propose la nulle. {1}, êtes-vous d’accord ?";
    Agree: "I agree", "J’accepte";
    PlayOn: "Play on", "Continuer";
    ReplaceTitle: "Start a new game?", "Commencer une nouvelle partie ?";
    OpenLinkTitle: "Open this link’s game?", "Ouvrir la partie de ce lien ?";
    ReplaceWarning: "These two have a game under way, which would be lost: {0}.",
        "Ces deux joueurs ont une partie en cours, qui serait perdue : {0}.";
    KeepOurs: "Go on with that one", "Continuer celle-là";
    GiveUpTitle: "Give up this game?", "Laisser tomber cette partie ?";
    GiveUpWarning: "{0}. It will be gone, and nobody wins it.", "{0}. Elle disparaîtra, sans vainqueur.";
    GiveUp: "Give it up", "Laisser tomber";
    KeepIt: "Keep it", "La garder";
    OpenLink: "Open it", "L’ouvrir";
    Share: "Share", "Partager";
    ShareHint: "Whoever opens the link plays on from where you are.",
        "La personne qui ouvre le lien reprend la partie là où vous en êtes.";
    ShareFinishedHint: "Whoever opens the link sees how it ended, and can review it.",
        "La personne qui ouvre le lien en voit la fin, et peut revoir la partie.";
    ShareGame: "Share this game", "Partager cette partie";
    ShareMap: "Share this map", "Partager cette carte";
    ShareNames: "Include the names", "Inclure les noms";
    TooLongToShare: "This game has {0} steps, and a link holds at most {1}. The backup in History keeps it whole.",
        "Cette partie compte {0} coups, et un lien en contient au plus {1}. La copie de sauvegarde de l’historique la garde entière.";
    LinkCopied: "Link copied.", "Lien copié.";
    CopyByHand: "The browser won’t copy it for you. Here is the link:", "Le navigateur refuse de le copier. Voici le lien :";
    Link: "Link", "Lien";
}
