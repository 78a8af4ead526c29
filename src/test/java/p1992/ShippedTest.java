package p1992;

import problems.ShippedCases;

class ShippedTest extends ShippedCases {}
