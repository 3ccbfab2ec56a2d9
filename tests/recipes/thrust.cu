#include "check.h"

#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>

int main()
{
    exit_without_gpu();
    thrust::counting_iterator<int> first(1);
    return conclude(thrust::reduce(first, first + 100) == 5050);
}
