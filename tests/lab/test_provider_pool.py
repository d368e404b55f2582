from core.lab.warm.pool import ProviderPool


class Process:
    alive = True
    memory = 400_000_000

    def wait_until_ready(self):
        pass

    def stop(self):
        self.alive = False


def next_trial(pool):
    pool.begin_trial()
    return pool.any()


def test_a_provider_serves_fifty_trials_and_is_then_stopped():
    pool = ProviderPool(Process)
    served = [next_trial(pool) for _ in range(101)]
    assert served == [served[0]] * 50 + [served[50]] * 50 + [served[100]]
    assert [served[trial].alive for trial in (0, 50, 100)] == [False, False, True]


def test_a_provider_that_has_grown_is_replaced_early():
    pool = ProviderPool(Process)
    first = next_trial(pool)
    first.memory = 550_000_000
    assert next_trial(pool) is not first and not first.alive
