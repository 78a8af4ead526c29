package p1074;

import problems.ShippedCases;

class ShippedTest extends ShippedCases {}
