package p2967;

import problems.ShippedCases;

class ShippedTest extends ShippedCases {}
