package p2630;

import problems.ShippedCases;

class ShippedTest extends ShippedCases {}
