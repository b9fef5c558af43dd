import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import ihroteka
from ihroteka.envs import GameEnv, TwoPlayerEnv

GAMES = ihroteka.games()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("language", ["en", "uk"])
@pytest.mark.parametrize("game", [game.id for game in GAMES])
def test_gymnasium_accepts_every_game(game, language):
    ihroteka.set_language(language)
    env = gymnasium.make(f"ihroteka/{game}-v0").unwrapped
    check_env(env)
    observation, info = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(40):
        observation, _, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert observation in env.observation_space and not info["illegal"]
        if is_over:
            break


# PettingZoo warns of dictionaries and empty boards in all but its own board games.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", [game.id for game in GAMES if game.players == 2])
def test_pettingzoo_accepts_every_game_for_two(game):
    api_test(TwoPlayerEnv(game), num_cycles=200)
    seed_test(lambda: TwoPlayerEnv(game), num_cycles=50)


@pytest.mark.filterwarnings("ignore::ihroteka.Note")
def test_a_word_list_may_mix_languages():
    env = GameEnv("word-guess", words=["cat", "кіт"])
    assert {env.reset(seed=seed)[1]["action_mask"].sum() for seed in range(9)} == {26, 33}


def rewards_of_hints(env):
    env.reset(seed=1)
    rewards = []
    while not env.playthrough.is_over:
        rewards.append(env.step(env.moves.index(env.playthrough.hint().move))[1])
    return rewards


def test_a_win_or_the_score_is_the_reward():
    assert rewards_of_hints(GameEnv("hanoi", rings=3)) == [0] * 6 + [1]
    quiz = GameEnv("constellations")
    assert sum(rewards_of_hints(quiz)) == quiz.playthrough.score() > 0


def test_an_illegal_action_makes_no_move_or_loses():
    env = GameEnv("hanoi")
    before, _ = env.reset()
    after, reward, is_over, _, info = env.step(env.moves.index("2:3"))
    assert (after.tolist(), reward, is_over, info["illegal"]) == (before.tolist(), 0, False, True)
    duel = TwoPlayerEnv("tic-tac-toe")
    duel.reset()
    duel.step(0)
    duel.step(0)
    assert duel.rewards == {"player_0": 1, "player_1": -1}


def test_a_pending_throw_is_hidden_until_it_is_answered():
    def seen_after(*actions):
        env = TwoPlayerEnv("rps")
        env.reset(seed=1)
        for action in actions:
            env.step(action)
        return env.observe("player_1")["observation"].tolist()

    assert seen_after(0) == seen_after(1)
    assert seen_after(0, 0) != seen_after(1, 1)
