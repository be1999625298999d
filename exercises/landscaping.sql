CREATE TABLE Designer (Id int PRIMARY KEY, Name text, Studio text, Born int);
CREATE TABLE Client (Ref text PRIMARY KEY, Name text, Type text);
CREATE TABLE Garden (Id int PRIMARY KEY, Name text, Owner text REFERENCES Client(Ref), Designer int REFERENCES Designer(Id), Style text, Area_m2 real, Slope_Deg real, Quote real, Final_Cost real, Year int, Irrigated text);
CREATE TABLE Material (Code text PRIMARY KEY, Material text, Price_Per_Tonne real, Recycled text);
CREATE TABLE Feature (Id int PRIMARY KEY, Garden int REFERENCES Garden(Id), Type text, Made_Of text REFERENCES Material(Code), Tonnes real);
INSERT INTO Designer VALUES (1,'Ivo Tarrant','Greenline',1968),(2,'Maud Ellery','Terrace Works',1985),(3,'Jun Sato-Bell','Greenline',1992);
INSERT INTO Client VALUES ('C1','Harbour Hotel','commercial'),('C2','Petra Lund','private'),('C3','Alby School','public');
INSERT INTO Garden VALUES (1,'Sea Court','C1',1,'formal',1200,2,80000,91000,2019,'T'),(2,'Back Plot','C2',2,'cottage',150,9,12000,11500,2022,'F'),(3,'Roof Deck','C1',1,'modern',300,0,40000,40000,2022,'T');
INSERT INTO Material VALUES ('SL','slate',210,'F'),('BR','brick',95,'T'),('OK','oak',600,'F');
INSERT INTO Feature VALUES (1,1,'pond','SL',6),(2,1,'path','BR',14),(3,2,'patio','BR',3);

-- ? List the garden names and their designers' names for gardens whose final cost exceeded the quote.
-- ? Which gardens ended up costing more than quoted? Give the name of the garden and of its designer.
SELECT T1.Name, T2.Name FROM Garden AS T1 JOIN Designer AS T2 ON T1.Designer = T2.Id WHERE T1.Final_Cost > T1.Quote;

-- ? Who is the owner of the largest garden? Show the name and type.
-- ? Give the name and type of the client whose garden has the biggest area.
SELECT T2.Name, T2.Type FROM Garden AS T1 JOIN Client AS T2 ON T1.Owner = T2.Ref ORDER BY T1.Area_m2 DESC LIMIT 1;

-- ? What are the names of gardens with both a pond and a path?
-- ? Which gardens have a feature of type "pond" and also one of type "path"?
SELECT T1.Name FROM Garden AS T1 JOIN Feature AS T2 ON T1.Id = T2.Garden WHERE T2.Type = 'pond' INTERSECT SELECT T1.Name FROM Garden AS T1 JOIN Feature AS T2 ON T1.Id = T2.Garden WHERE T2.Type = 'path';

-- ? Find the distinct materials used in gardens designed by Ivo Tarrant.
-- ? What different materials has the designer Ivo Tarrant built features from?
SELECT DISTINCT T4.Material FROM Designer AS T1 JOIN Garden AS T2 ON T1.Id = T2.Designer JOIN Feature AS T3 ON T2.Id = T3.Garden JOIN Material AS T4 ON T3.Made_Of = T4.Code WHERE T1.Name = 'Ivo Tarrant';

-- ? Show the name, style and slope of the steepest garden that is not irrigated.
-- ? Among gardens without irrigation, which slopes the most? List its name, style and slope in degrees.
SELECT Name, Style, Slope_Deg FROM Garden WHERE Irrigated = 'F' ORDER BY Slope_Deg DESC LIMIT 1;

-- ? How many gardens belong to commercial clients?
-- ? Count the gardens whose owner is of the commercial type.
SELECT count(*) FROM Garden AS T1 JOIN Client AS T2 ON T1.Owner = T2.Ref WHERE T2.Type = 'commercial';

-- ? Give the names and studios of designers who have not designed a garden.
-- ? Which designers have no gardens yet? Show their name and the studio they work at.
SELECT Name, Studio FROM Designer WHERE Id NOT IN (SELECT Designer FROM Garden);

-- ? For each material, show its name and the total tonnes used.
-- ? List the materials and how many tonnes of each went into features.
SELECT T2.Material, sum(T1.Tonnes) FROM Feature AS T1 JOIN Material AS T2 ON T1.Made_Of = T2.Code GROUP BY T2.Code;

-- ? Which studio has designed the most gardens?
-- ? Return the studio whose designers are behind the greatest number of gardens.
SELECT T2.Studio FROM Garden AS T1 JOIN Designer AS T2 ON T1.Designer = T2.Id GROUP BY T2.Studio ORDER BY count(*) DESC LIMIT 1;

-- ? What are the name and the final cost minus the quote of each garden from 2022?
-- ? For gardens made in 2022, give the name and the difference between the final cost and the quoted price.
SELECT Name, Final_Cost - Quote FROM Garden WHERE Year = 2022;

-- ? List the names of gardens that have no feature made of brick.
-- ? In which gardens was the material 'brick' not used at all?
SELECT Name FROM Garden EXCEPT SELECT T1.Name FROM Garden AS T1 JOIN Feature AS T2 ON T1.Id = T2.Garden JOIN Material AS T3 ON T2.Made_Of = T3.Code WHERE T3.Material = 'brick';

-- ? Find the types and tonnes of the features made of recycled material.
-- ? What kind of features use a material that is recycled, and how much does each weigh?
SELECT T1.Type, T1.Tonnes FROM Feature AS T1 JOIN Material AS T2 ON T1.Made_Of = T2.Code WHERE T2.Recycled = 'T';

-- ? Which clients own more than one garden? List the reference and name.
-- ? Give the ref and name of each client that has over 1 garden.
SELECT T2.Ref, T2.Name FROM Garden AS T1 JOIN Client AS T2 ON T1.Owner = T2.Ref GROUP BY T2.Ref HAVING count(*) > 1;

-- ? What is the average area of the gardens of designers born after 1980?
-- ? How large on average are gardens planned by someone whose birth year is later than 1980?
SELECT avg(T1.Area_m2) FROM Garden AS T1 JOIN Designer AS T2 ON T1.Designer = T2.Id WHERE T2.Born > 1980;

-- ? Show the names of gardens with a quote higher than all cottage gardens.
-- ? Which gardens were quoted above the highest quote for the cottage style?
SELECT Name FROM Garden WHERE Quote > (SELECT max(Quote) FROM Garden WHERE Style = 'cottage');

-- ? Which designers have worked for Harbour Hotel? Give the different names.
-- ? List the distinct names of people who designed a garden owned by "Harbour Hotel".
SELECT DISTINCT T1.Name FROM Designer AS T1 JOIN Garden AS T2 ON T1.Id = T2.Designer JOIN Client AS T3 ON T2.Owner = T3.Ref WHERE T3.Name = 'Harbour Hotel';

-- ? What is the id of the garden with the most features?
-- ? Which garden contains the largest number of features? I need only its id.
SELECT Garden FROM Feature GROUP BY Garden ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name, year and number of features of each garden.
-- ? For every garden, what is it called, when was it made and how many features does it have?
SELECT T1.Name, T1.Year, count(*) FROM Garden AS T1 JOIN Feature AS T2 ON T1.Id = T2.Garden GROUP BY T1.Id;

-- ? Find the names and prices per tonne of materials that no feature is made of.
-- ? Which materials are unused? Show the name and what a tonne costs.
SELECT Material, Price_Per_Tonne FROM Material WHERE Code NOT IN (SELECT Made_Of FROM Feature);

-- ? What are the names of clients who have a patio in their garden?
-- ? Who owns a garden with a feature of the type patio?
SELECT T1.Name FROM Client AS T1 JOIN Garden AS T2 ON T1.Ref = T2.Owner JOIN Feature AS T3 ON T2.Id = T3.Garden WHERE T3.Type = 'patio';

-- ? Who is the youngest designer of a formal or modern garden?
-- ? Among designers with a garden in the formal or modern style, name the one born most recently.
SELECT T1.Name FROM Designer AS T1 JOIN Garden AS T2 ON T1.Id = T2.Designer WHERE T2.Style = 'formal' OR T2.Style = 'modern' ORDER BY T1.Born DESC LIMIT 1;

-- ? For each client type, find the total final cost and the largest area of the gardens.
-- ? Show the kinds of client with the sum of their gardens' final costs and the maximum garden size.
SELECT T2.Type, sum(T1.Final_Cost), max(T1.Area_m2) FROM Garden AS T1 JOIN Client AS T2 ON T1.Owner = T2.Ref GROUP BY T2.Type;

-- ? How many designers have an average quote above 20000?
-- ? Count the designers whose gardens are quoted at more than 20000 on average.
SELECT count(*) FROM (SELECT Designer FROM Garden GROUP BY Designer HAVING avg(Quote) > 20000);

-- ? List the names of gardens that are smaller than 200 or have a pond.
-- ? Which gardens either have an area under 200 square metres or include a pond feature?
SELECT Name FROM Garden WHERE Area_m2 < 200 UNION SELECT T1.Name FROM Garden AS T1 JOIN Feature AS T2 ON T1.Id = T2.Garden WHERE T2.Type = 'pond';

-- ? What material is the pond in Sea Court made of?
-- ? Give the name of the material of the "pond" feature of the garden "Sea Court".
SELECT T3.Material FROM Garden AS T1 JOIN Feature AS T2 ON T1.Id = T2.Garden JOIN Material AS T3 ON T2.Made_Of = T3.Code WHERE T2.Type = 'pond' AND T1.Name = 'Sea Court';

-- ? Show the feature type and the tonnes times the price per tonne for every feature.
-- ? List each feature's kind and its material cost, being its tonnes multiplied by the tonne price.
SELECT T1.Type, T1.Tonnes * T2.Price_Per_Tonne FROM Feature AS T1 JOIN Material AS T2 ON T1.Made_Of = T2.Code;

-- ? Which designers are in the same studio as Jun Sato-Bell? Give names and birth years.
-- ? List the name and year born of everybody working at the studio of Jun Sato-Bell.
SELECT Name, Born FROM Designer WHERE Studio = (SELECT Studio FROM Designer WHERE Name = 'Jun Sato-Bell');

-- ? What is the total area of gardens with no features?
-- ? How many square metres do the gardens that lack any feature cover together?
SELECT sum(Area_m2) FROM Garden WHERE Id NOT IN (SELECT Garden FROM Feature);

-- ? Find the designer who made the most irrigated gardens. Return the id and name.
-- ? What are the id and name of the designer with the highest count of gardens having irrigation?
SELECT T1.Id, T1.Name FROM Designer AS T1 JOIN Garden AS T2 ON T1.Id = T2.Designer WHERE T2.Irrigated = 'T' GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Give the client name, garden name and designer name of the three most expensive gardens by final cost.
-- ? For the 3 gardens with the highest final cost, show the names of the owner, the garden and the designer.
SELECT T3.Name, T2.Name, T1.Name FROM Designer AS T1 JOIN Garden AS T2 ON T1.Id = T2.Designer JOIN Client AS T3 ON T2.Owner = T3.Ref ORDER BY T2.Final_Cost DESC LIMIT 3;

-- ? Which designers made a garden in 2022 but none in 2019?
-- ? Name the designers having a garden from the year 2022 and not from 2019.
SELECT T1.Name FROM Designer AS T1 JOIN Garden AS T2 ON T1.Id = T2.Designer WHERE T2.Year = 2022 EXCEPT SELECT T1.Name FROM Designer AS T1 JOIN Garden AS T2 ON T1.Id = T2.Designer WHERE T2.Year = 2019;

-- ? List the styles that have at least 2 gardens larger than 100 square metres.
-- ? Which garden styles occur two or more times among gardens with an area over 100?
SELECT Style FROM Garden WHERE Area_m2 > 100 GROUP BY Style HAVING count(*) >= 2;
