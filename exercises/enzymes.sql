CREATE TABLE organism (orgid int PRIMARY KEY, name text, kingdom text, growthtemp int, genomemb real);
CREATE TABLE enzyme (enzid int PRIMARY KEY, fullname text, abbrev text, class text, source int REFERENCES organism(orgid), optph real, opttemp int, subunits int, masskda real, cofactor text);
CREATE TABLE compound (id int PRIMARY KEY, name text, carbons int, charge int, molwt real);
CREATE TABLE reaction (rxnid int PRIMARY KEY, catalyst int REFERENCES enzyme(enzid), substrate int REFERENCES compound(id), product int REFERENCES compound(id), turnover real, affinity real, reversible text, pathway text);
INSERT INTO organism VALUES (1,'Brewers Yeast','Fungi',30,12.1),(2,'Vent Bacillus','Bacteria',72,2.2);
INSERT INTO enzyme VALUES (1,'lactate dehydrogenase','LDH','Oxidoreductase',2,7.2,70,4,140,'Zinc'),(2,'pyruvate decarboxylase','PDC','Lyase',1,6,35,2,120,'Magnesium');
INSERT INTO compound VALUES (1,'Pyruvate',3,-1,87),(2,'Lactate',3,-1,89),(3,'Acetaldehyde',2,0,44);
INSERT INTO reaction VALUES (1,1,1,2,250,0.2,'Y','Lactic Fermentation'),(2,2,1,3,60,1.1,'N','Glycolysis'),(3,1,2,1,90,4.5,'Y','Lactic Fermentation');

-- ? What are the optimal pH and temperature of the enzyme abbreviated LDH?
-- ? At which pH and temperature does LDH work best?
SELECT optph, opttemp FROM enzyme WHERE abbrev = 'LDH';

-- ? What are the name and growth temperature of the organism that LDH comes from?
-- ? For the enzyme with abbreviation LDH, show its source organism's name and the temperature that organism grows at.
SELECT T1.name, T1.growthtemp FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source WHERE T2.abbrev = 'LDH';

-- ? List the full names of the different enzymes that take Pyruvate as a substrate.
-- ? Which distinct enzymes catalyse a reaction consuming Pyruvate? Give their full names.
SELECT DISTINCT T1.fullname FROM enzyme AS T1 JOIN reaction AS T2 ON T1.enzid = T2.catalyst JOIN compound AS T3 ON T2.substrate = T3.id WHERE T3.name = 'Pyruvate';

-- ? List the full names of the different enzymes that produce Lactate.
-- ? Which distinct enzymes catalyse a reaction whose product is Lactate? Give their full names.
SELECT DISTINCT T1.fullname FROM enzyme AS T1 JOIN reaction AS T2 ON T1.enzid = T2.catalyst JOIN compound AS T3 ON T2.product = T3.id WHERE T3.name = 'Lactate';

-- ? For each reversible reaction, show the id, the substrate name and the product name. Also include the turnover.
-- ? Give the reaction id, names of the substrate and product, and turnover of reactions that can be reversed.
SELECT T1.rxnid, T2.name, T3.name, T1.turnover FROM reaction AS T1 JOIN compound AS T2 ON T1.substrate = T2.id JOIN compound AS T3 ON T1.product = T3.id WHERE T1.reversible = 'Y';

-- ? Which enzyme has the most subunits? Show its abbreviation and class.
-- ? Give the short name and class of the enzyme with the highest number of subunits.
SELECT abbrev, class FROM enzyme ORDER BY subunits DESC LIMIT 1;

-- ? Which enzyme catalyses the most reactions? Show its abbreviation and class.
-- ? Give the short name and class of the enzyme with the highest number of reactions.
SELECT T1.abbrev, T1.class FROM enzyme AS T1 JOIN reaction AS T2 ON T1.enzid = T2.catalyst GROUP BY T1.enzid ORDER BY count(*) DESC LIMIT 1;

-- ? How many enzymes from Bacteria need Zinc and weigh over 100 kDa?
-- ? Count the enzymes with cofactor Zinc and a mass above 100 whose source is in the kingdom Bacteria.
SELECT count(*) FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source WHERE T1.kingdom = 'Bacteria' AND T2.cofactor = 'Zinc' AND T2.masskda > 100;

-- ? Show each kingdom with the average optimal temperature of its enzymes.
-- ? What is the mean optimum temperature of the enzymes for each kingdom of source organism? List kingdom first.
SELECT T1.kingdom, avg(T2.opttemp) FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source GROUP BY T1.kingdom;

-- ? Show each kingdom with the average growth temperature of its organisms.
-- ? For every kingdom, at what temperature do the organisms grow on average?
SELECT kingdom, avg(growthtemp) FROM organism GROUP BY kingdom;

-- ? Find the names of compounds that are never produced by a reaction.
-- ? Which compounds are not the product of any reaction? Name them.
SELECT name FROM compound WHERE id NOT IN (SELECT product FROM reaction);

-- ? Find the names of compounds that are a product of one reaction and a substrate of some reaction.
-- ? Which compounds are both produced and consumed in reactions? Name them.
SELECT T1.name FROM compound AS T1 JOIN reaction AS T2 ON T1.id = T2.product INTERSECT SELECT T1.name FROM compound AS T1 JOIN reaction AS T2 ON T1.id = T2.substrate;

-- ? Which enzymes have an optimal temperature above the growth temperature of their source? List the full names.
-- ? Give the full name of each enzyme that works best at a higher temperature than its organism grows at.
SELECT T2.fullname FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source WHERE T2.opttemp > T1.growthtemp;

-- ? What is the highest turnover of an irreversible reaction in Glycolysis?
-- ? Among Glycolysis pathway reactions that are not reversible, find the maximum turnover.
SELECT max(turnover) FROM reaction WHERE reversible = 'N' AND pathway = 'Glycolysis';

-- ? Which enzyme has the highest turnover in Glycolysis? Give the full name and cofactor.
-- ? Among Glycolysis pathway reactions, find the full name and cofactor of the catalyst of the one with maximum turnover.
SELECT T1.fullname, T1.cofactor FROM enzyme AS T1 JOIN reaction AS T2 ON T1.enzid = T2.catalyst WHERE T2.pathway = 'Glycolysis' ORDER BY T2.turnover DESC LIMIT 1;

-- ? List the pathways that involve at least 3 different enzymes.
-- ? Which pathways have reactions with 3 or more distinct catalysts?
SELECT pathway FROM reaction GROUP BY pathway HAVING count(DISTINCT catalyst) >= 3;

-- ? List the pathways that have at least 3 reversible reactions.
-- ? In which pathways can 3 or more of the reactions be reversed?
SELECT pathway FROM reaction WHERE reversible = 'Y' GROUP BY pathway HAVING count(*) >= 3;

-- ? What are the abbreviations of enzymes from the organism with the smallest genome?
-- ? Find the organism whose genome size is lowest and list the abbreviation of each of its enzymes.
SELECT abbrev FROM enzyme WHERE source = (SELECT orgid FROM organism ORDER BY genomemb ASC LIMIT 1);

-- ? Which organisms supply no enzyme of the Lyase class? Show name and kingdom.
-- ? Give the names and kingdoms of organisms that are not the source of any Lyase.
SELECT name, kingdom FROM organism WHERE orgid NOT IN (SELECT source FROM enzyme WHERE class = 'Lyase');

-- ? Which different organisms supply an enzyme outside the Lyase class? Show name and kingdom.
-- ? Give the distinct names and kingdoms of organisms that are the source of an enzyme which is not a Lyase.
SELECT DISTINCT T1.name, T1.kingdom FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source WHERE T2.class != 'Lyase';

-- ? List the names and charges of compounds with fewer than 6 carbons, from heavy to light.
-- ? For compounds having under 6 carbon atoms, show name and charge by descending molecular weight.
SELECT name, charge FROM compound WHERE carbons < 6 ORDER BY molwt DESC;

-- ? What is the least common cofactor among enzymes with an optimal pH between 6 and 8?
-- ? Of the enzymes whose optimum pH is from 6 to 8, which cofactor is needed by the fewest?
SELECT cofactor FROM enzyme WHERE optph BETWEEN 6 AND 8 GROUP BY cofactor ORDER BY count(*) ASC LIMIT 1;

-- ? For each organism, list the id and name, the number of enzymes and their total subunits.
-- ? Show each organism's id and name. How many enzymes does it give, and what is the sum of their subunits?
SELECT T1.orgid, T1.name, count(*), sum(T2.subunits) FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source GROUP BY T1.orgid;

-- ? Which distinct compounds are produced by enzymes of Brewers Yeast? Give their names.
-- ? List the different product names of reactions whose catalyst comes from the organism Brewers Yeast.
SELECT DISTINCT T4.name FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source JOIN reaction AS T3 ON T2.enzid = T3.catalyst JOIN compound AS T4 ON T3.product = T4.id WHERE T1.name = 'Brewers Yeast';

-- ? Show the ids and pathways of reactions with above average affinity and a turnover not exceeding 100.
-- ? Which reactions have an affinity higher than the overall mean and a turnover of 100 at most? Give id and pathway.
SELECT rxnid, pathway FROM reaction WHERE affinity > (SELECT avg(affinity) FROM reaction) AND turnover <= 100;

-- ? What is the average mass of enzymes that catalyse some Lactic Fermentation reaction?
-- ? How heavy, on average, are the enzymes taking part in the Lactic Fermentation pathway?
SELECT avg(masskda) FROM enzyme WHERE enzid IN (SELECT catalyst FROM reaction WHERE pathway = 'Lactic Fermentation');

-- ? Which compound is the substrate of the most reactions? Give its name and number of carbons.
-- ? Find the name and carbon count of the most frequently consumed substrate.
SELECT T1.name, T1.carbons FROM compound AS T1 JOIN reaction AS T2 ON T1.id = T2.substrate GROUP BY T1.id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the abbreviations of enzymes that need Magnesium or catalyse more than 4 reactions.
-- ? Which enzymes either have the cofactor Magnesium or are the catalyst of over 4 reactions? Show abbreviations.
SELECT abbrev FROM enzyme WHERE cofactor = 'Magnesium' UNION SELECT T1.abbrev FROM enzyme AS T1 JOIN reaction AS T2 ON T1.enzid = T2.catalyst GROUP BY T1.enzid HAVING count(*) > 4;

-- ? How many enzymes have a full name that ends with "dehydrogenase", and how many different cofactors do they use?
-- ? For enzymes whose full name ends in "dehydrogenase", give their count and the count of distinct cofactors.
SELECT count(*), count(DISTINCT cofactor) FROM enzyme WHERE fullname LIKE '%dehydrogenase';

-- ? Which enzyme classes are found in both Fungi and Bacteria?
-- ? List the classes having an enzyme sourced from the kingdom Fungi and one from the kingdom Bacteria.
SELECT T2.class FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source WHERE T1.kingdom = 'Fungi' INTERSECT SELECT T2.class FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source WHERE T1.kingdom = 'Bacteria';

-- ? Which kingdom's enzymes have the highest average reaction turnover?
-- ? Find the kingdom of source organisms for which the mean turnover of the catalysed reactions is greatest.
SELECT T1.kingdom FROM organism AS T1 JOIN enzyme AS T2 ON T1.orgid = T2.source JOIN reaction AS T3 ON T2.enzid = T3.catalyst GROUP BY T1.kingdom ORDER BY avg(T3.turnover) DESC LIMIT 1;
