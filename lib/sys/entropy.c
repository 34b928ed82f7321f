#include "sys/entropy.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "dice/dice.h"

uint64_t entropy_seed(void)
{
	uint64_t noise = 0;
	int device = open("/dev/urandom", O_RDONLY);
	if (device < 0 || read(device, &noise, sizeof noise) != (ssize_t)sizeof noise) {
		/* A chroot may have no device. */
		struct timespec now = {0};
		clock_gettime(CLOCK_REALTIME, &now);
		noise = rng_mix(rng_mix((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec), (uint64_t)getpid());
	}
	if (device >= 0)
		close(device);
	return noise % UINT64_C(1000000000000);
}
